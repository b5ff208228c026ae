// Set properties by element id. A null removes one; those that others added stay.
// :params {batch: {nodes: [], rows: []}}
CYPHER 5
UNWIND range(0, size($batch.nodes) - 1) AS i
MATCH (n) WHERE elementId(n) = $batch.nodes[i]
SET n += $batch.rows[i]
