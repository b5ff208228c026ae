// The start of every document that speaks for one of these people (null: anyone), and the stamp of its embedding.
// Columns: node (element id), text, embedded
// :params {among: null}
CYPHER 5
MATCH (person:Person) WHERE $among IS NULL OR person.id IN $among
MATCH (person)-[link:WROTE|HAS_SECTION|MENTIONED_ON]->(document) WHERE type(link) <> 'MENTIONED_ON' OR link.about
WITH DISTINCT document
RETURN elementId(document) AS node,
       left(coalesce(document.title + '. ' + document.text, document.title, document.text, ''), 2000) AS text,
       document.embedded AS embedded
