// Forget which derived results are current.
CYPHER 5
MATCH (result:Computed)
DETACH DELETE result
