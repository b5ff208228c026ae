// Mark nodes' outgoing edges as being rewritten.
// :params {nodes: []}
CYPHER 5
UNWIND $nodes AS node
MATCH (n) WHERE elementId(n) = node
SET n._links = null
