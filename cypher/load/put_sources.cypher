// :params {gone: [], rows: []}
CYPHER 5
CALL () {
  MATCH (source:Source) WHERE source.id IN $gone
  DETACH DELETE source
}
UNWIND $rows AS row
CREATE (source:Source)
SET source = row
