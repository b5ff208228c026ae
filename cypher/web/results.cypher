// The pages found for everyone, or for $person, with their text. With $about, only those about the known person.
// Columns: person, name, names (as searched for), queries, urls (as loaded), group, page, title, text
// :params {person: null, about: false}
CYPHER 5
MATCH (person:Person) WHERE $person IS NULL OR person.id = $person
MATCH (person)-[mention:MENTIONED_ON {hit: true}]->(page) WHERE mention.about OR NOT $about
RETURN person.id AS person, person.name AS name, mention.names AS names, mention.queries AS queries,
       mention.urls AS urls, mention.group AS group, page.id AS page, page.title AS title,
       coalesce(page.text, '') AS text
ORDER BY name, person, mention.rank, page
