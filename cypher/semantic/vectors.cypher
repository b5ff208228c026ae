// The embeddings of some documents, in their order.
// Columns: embedding
// :params {nodes: []}
CYPHER 5
UNWIND range(0, size($nodes) - 1) AS i
MATCH (document:Document) WHERE elementId(document) = $nodes[i]
RETURN document.embedding AS embedding
ORDER BY i
