// Store what clustering one block gave and, for some blocks, a snapshot of the cluster vectors after it.
// :params {number: 0, outcome: {digest: 'ab12', clusters: [0], closeness: [0.5], merged: [], merged_into: [], live: [0]}}
CYPHER 5
MATCH (block:StreamBlock {id: toString($number)})
SET block += $outcome
