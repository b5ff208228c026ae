// :params {gone: [], rows: []}
CYPHER 5
CALL () {
  MATCH (decision:Decision) WHERE decision.id IN $gone
  DETACH DELETE decision
}
UNWIND $rows AS row
MERGE (decision:Decision {id: row.id})
SET decision = row
