// :params {batch: {gone: [], rows: []}}
CYPHER 5
CALL () {
  MATCH (decision:Decision) WHERE decision.id IN $batch.gone
  DETACH DELETE decision
}
UNWIND $batch.rows AS row
MERGE (decision:Decision {id: row.id})
SET decision = row
