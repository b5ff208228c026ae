// Users' decisions as JSON, oldest first.
// Columns: data
CYPHER 5
MATCH (decision:Decision) WHERE decision.data IS NOT NULL
RETURN decision.data AS data
ORDER BY decision.made, decision.id
