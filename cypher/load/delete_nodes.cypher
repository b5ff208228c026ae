// :params {nodes: []}
CYPHER 5
UNWIND $nodes AS node
CALL (node) {
  MATCH (n) WHERE elementId(n) = node
  DETACH DELETE n
} IN TRANSACTIONS OF 500 ROWS
