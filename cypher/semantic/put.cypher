// Store documents' embeddings, each with a stamp of the model and the text that it was made from.
// :params {rows: []}
CYPHER 5
UNWIND $rows AS row
MATCH (document:Document) WHERE elementId(document) = row.node
SET document.embedded = row.stamp
WITH document, row
CALL db.create.setNodeVectorProperty(document, 'embedding', row.vector)
