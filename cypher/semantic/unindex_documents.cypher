// Drop the vector index of documents, which cannot hold the vectors of two models.
CYPHER 5
DROP INDEX ckg_documents_by_meaning IF EXISTS
