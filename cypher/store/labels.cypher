// Every label that some node carries.
// Columns: label
CYPHER 5
CALL db.labels() YIELD label
RETURN label
