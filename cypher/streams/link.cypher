// Join the documents of one block to their topics. $final says what a merged cluster is part of in the end.
// A topic's id is the place in the stream, from 1, of the document that began it; t0 holds those without words.
// Columns: merged, merged_into (the clusters that this block joined to others)
// :params {number: 0, size: 1000, final: {`7`: 2}}
CYPHER 5
MATCH (block:StreamBlock {id: toString($number)})
CALL (block) {
  WITH block.nodes AS nodes, block.clusters AS clusters, block.closeness AS closeness
  UNWIND range(0, size(nodes) - 1) AS offset
  WITH nodes[offset] AS node, offset, closeness[offset] AS closeness,
       coalesce($final[toString(clusters[offset])], clusters[offset]) AS cluster
  MATCH (document) WHERE elementId(document) = node
  WITH cluster, collect([document, offset, closeness]) AS members
  MERGE (topic:Topic {id: 't' + (cluster + 1)})
  WITH topic, members
  UNWIND members AS member
  WITH topic, member[0] AS document, member[1] AS offset, member[2] AS closeness
  CREATE (document)-[:IN_TOPIC {method: 'dcv', closeness: closeness, place: $number * $size + offset}]->(topic)
}
RETURN block.merged AS merged, block.merged_into AS merged_into
