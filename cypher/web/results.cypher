// The pages found for everyone, or for $person, with their text. With $about, only those about the known person.
// Columns: person, name, page, title, text
// :params {person: null, about: false}
CYPHER 5
MATCH (person:Person) WHERE $person IS NULL OR person.id = $person
MATCH (person)-[mention:MENTIONED_ON {hit: true}]->(page) WHERE mention.about OR NOT $about
WITH person, page ORDER BY person.name, person.id, mention.rank, page.id
RETURN person.id AS person, person.name AS name, page.id AS page, page.title AS title, coalesce(page.text, '') AS text
