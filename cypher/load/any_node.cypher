// One row if the database holds anything but the marker.
// Columns: found
CYPHER 5
MATCH (n) WHERE NOT n:CkgMarker
RETURN true AS found LIMIT 1
