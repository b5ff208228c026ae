// Set properties by element id. A null removes one; those that others added stay.
// :params {nodes: [], rows: []}
CYPHER 5
UNWIND range(0, size($nodes) - 1) AS i
MATCH (n) WHERE elementId(n) = $nodes[i]
SET n += $rows[i]
