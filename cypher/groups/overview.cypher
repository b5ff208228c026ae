// The stored groups of one kind, the largest first, each with its central members and main venues.
// Columns: group, label, size, central, venues
// :params {of: 'person'}
CYPHER 5
MATCH (marker:CkgMarker {id: 'graph'}) WHERE date(marker.unfinished) IS NULL
MATCH (found:Group {of: $of})
RETURN found.number AS group, found.name AS label, found.size AS size, found.central AS central, found.venues AS venues
ORDER BY group
