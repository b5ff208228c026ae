// The load that drops it builds it again before it finishes.
CYPHER 5
DROP INDEX ckg_documents IF EXISTS
