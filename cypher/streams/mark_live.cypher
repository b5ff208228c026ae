// Mark the topics that were not retired by the end of the last block.
// :params {number: 0}
CYPHER 5
MATCH (block:StreamBlock {id: toString($number)})
UNWIND block.live AS cluster
MATCH (topic:Topic {id: 't' + (cluster + 1)})
SET topic.live = true
