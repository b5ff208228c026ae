// Record the model, so that later questions use the same one.
// :params {name: 'Xenova/all-MiniLM-L6-v2', digest: '0123456789ab'}
CYPHER 5
MATCH (marker:CkgMarker {id: 'graph'})
SET marker.model = $name, marker.model_digest = $digest
