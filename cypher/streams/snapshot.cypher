// The cluster vectors after one block.
// Columns: snapshot
// :params {number: 0}
CYPHER 5
MATCH (block:StreamBlock {id: toString($number)})
RETURN block.snapshot AS snapshot
