// From here until load/finish, every question fails with this message.
// :params {batch: {message: 'A write is unfinished.'}}
CYPHER 5
MATCH (marker:CkgMarker {id: 'graph'})
SET marker.unfinished = $batch.message
