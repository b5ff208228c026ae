// :params {batch: {gone: [], rows: []}}
CYPHER 5
CALL () {
  MATCH (source:Source) WHERE source.id IN $batch.gone
  DETACH DELETE source
}
UNWIND $batch.rows AS row
CREATE (source:Source)
SET source = row
