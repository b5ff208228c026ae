// Mark an unused database as ckg's.
// :params {format: 1}
CYPHER 5
MERGE (marker:CkgMarker {id: 'graph'})
ON CREATE SET marker.name = 'ckg', marker.format = $format
