// Each search result, with the group that it falls in among its name's pages. With $person, only theirs.
// `about` marks the known person's group, and `reason` says how it was chosen.
// Columns: query, url (as loaded), group (from 1 for each name), keywords, about, reason, person, name, page, title
// :params {person: null}
CYPHER 5
MATCH (marker:CkgMarker {id: 'graph'}) WHERE date(marker.unfinished) IS NULL
MATCH (person:Person) WHERE $person IS NULL OR person.id = $person OR person.key = toLower(trim($person))
MATCH (person)-[mention:MENTIONED_ON {hit: true}]->(page)
UNWIND range(0, size(mention.urls) - 1) AS result
WITH person, page, mention, mention.queries[result] AS query, mention.urls[result] AS url
ORDER BY person.name, person.id, mention.group, mention.rank, url, query
RETURN query, url, mention.group AS group, coalesce(mention.keywords, []) AS keywords, mention.about AS about,
       mention.reason AS reason, person.id AS person, person.name AS name, page.id AS page, page.title AS title
