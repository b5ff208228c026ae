// Delete nodes that a load wrote. Those that stay lose edges with them, so their digests of edges go too.
// :params {batch: {nodes: []}}
CYPHER 5
UNWIND $batch.nodes AS node
CALL (node) {
  MATCH (n) WHERE elementId(n) = node AND n._row IS NOT NULL
  CALL (n) { MATCH (n)<--(owner) WHERE owner._links IS NOT NULL SET owner._links = null }
  DETACH DELETE n
} IN TRANSACTIONS OF 500 ROWS
