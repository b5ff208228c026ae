// Each search result, with the group that it falls in among its name's pages. With $person, only theirs.
// `about` marks the known person's group, and `reason` says how it was chosen.
// Columns: query, url (as loaded), group, keywords, about, reason, person, title
// :params {person: null}
CYPHER 5
MATCH (person:Person) WHERE $person IS NULL OR person.id = $person
MATCH (person)-[mention:MENTIONED_ON {hit: true}]->(page)
UNWIND range(0, size(mention.urls) - 1) AS result
WITH person, page, mention, mention.queries[result] AS query, mention.urls[result] AS url
ORDER BY person.name, person.id, mention.group, mention.rank, url, query
RETURN query, url, mention.names[0] + ' #' + mention.group AS group, coalesce(mention.keywords, []) AS keywords,
       mention.about AS about, mention.reason AS reason, person.id AS person, page.title AS title
