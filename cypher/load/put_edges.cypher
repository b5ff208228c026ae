// Change the edges that leave some nodes, and set the nodes' digests of them, in one transaction.
// An edited edge is [element id, properties]; a new one is [start element id, type, end element id, properties].
// :params {batch: {gone: [], edited: [], new: [], digests: []}}
CYPHER 5
CALL () {
  UNWIND $batch.gone AS edge
  MATCH ()-[r]->() WHERE elementId(r) = edge
  DELETE r
}
CALL () {
  UNWIND $batch.edited AS row
  MATCH ()-[r]->() WHERE elementId(r) = row[0]
  SET r = row[1]
}
CALL () {
  UNWIND $batch.new AS row
  MATCH (a) WHERE elementId(a) = row[0]
  MATCH (b) WHERE elementId(b) = row[2]
  CREATE (a)-[r:$(row[1])]->(b)
  SET r = row[3]
}
UNWIND $batch.digests AS row
MATCH (n) WHERE elementId(n) = row[0]
SET n._links = row[1]
