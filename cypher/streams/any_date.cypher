// One row if the stream has a document with a date.
// Columns: id
CYPHER 5
MATCH (document:Post|Publication) WHERE document.date IS NOT NULL
RETURN document.id AS id
LIMIT 1
