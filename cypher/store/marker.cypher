// The marker node, if ckg has written to this database.
// Columns: format, revision, unfinished
CYPHER 5
MATCH (marker:CkgMarker {id: 'graph'})
RETURN marker.format AS format, marker.revision AS revision, marker.unfinished AS unfinished
