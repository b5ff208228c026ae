// Set the digests of nodes' outgoing edges or, with null, mark those edges as being rewritten.
// :params {nodes: [], digests: []}
CYPHER 5
UNWIND range(0, size($nodes) - 1) AS i
MATCH (n) WHERE elementId(n) = $nodes[i]
SET n._links = $digests[i]
