// The clusters that each block joined to others.
// Columns: merged, merged_into
CYPHER 5
MATCH (block:StreamBlock)
RETURN block.merged AS merged, block.merged_into AS merged_into
ORDER BY block.number
