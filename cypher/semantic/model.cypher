// The model that made the stored embeddings: its name or folder, and a digest of its files.
// Columns: name, digest
CYPHER 5
MATCH (marker:CkgMarker {id: 'graph'})
RETURN marker.model AS name, marker.model_digest AS digest
