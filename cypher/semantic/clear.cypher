// Remove every embedding.
CYPHER 5
MATCH (node:Document|Person) WHERE node.embedded IS NOT NULL
CALL (node) { REMOVE node.embedding, node.embedded } IN TRANSACTIONS OF 5000 ROWS
