// Forget whose embeddings are current.
CYPHER 5
MATCH (result:Computed) WHERE result.id STARTS WITH 'embeddings/'
DETACH DELETE result
