// The members of the stored groups of one kind, the most central first; with $top, that many of each.
// Columns (many rows): id, name, group, label, centrality
// :params {of: 'person', top: null}
CYPHER 5
MATCH (marker:CkgMarker {id: 'graph'}) WHERE date(marker.unfinished) IS NULL
MATCH (group:Group {of: $of})<-[member:IN_GROUP]-(item)
WHERE $top IS NULL OR member.rank <= $top
WITH item, member, group ORDER BY group.number, member.rank
RETURN item.id AS id, item.name AS name, group.number AS group, group.name AS label, member.centrality AS centrality
