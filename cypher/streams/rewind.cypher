// Forget what the pass did from block $start on, the blocks past the stream's end, and snapshots not in $kept.
// :params {start: 2, end: 5, kept: [0, 1]}
CYPHER 5
MATCH (block:StreamBlock)
FOREACH (_ IN CASE WHEN block.number >= $start THEN [1] END | REMOVE block.digest)
FOREACH (_ IN CASE WHEN NOT block.number IN $kept THEN [1] END | REMOVE block.snapshot, block.has_snapshot)
WITH block WHERE block.number >= $end
DELETE block
