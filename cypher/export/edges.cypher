// The edges of these types among these nodes (element ids; null: all of these kinds). An end is written Kind:id.
// Columns: source, edges (maps of target, kind, weight, first, last, and label: the method of a computed edge)
// :params {nodes: null, kinds: ['Person', 'Publication'], types: ['WROTE']}
CYPHER 5
MATCH (marker:CkgMarker {id: 'graph'}) WHERE date(marker.unfinished) IS NULL
WITH COLLECT { MATCH (result:Computed) RETURN [result.id, result.run] } AS runs
CALL () {
  WITH * WHERE $nodes IS NULL
  MATCH (start) RETURN start
  UNION ALL
  UNWIND $nodes AS node MATCH (start) WHERE elementId(start) = node RETURN start
}
WITH runs, start, [label IN labels(start) WHERE label IN $kinds][0] + ':' + start.id AS source WHERE source IS NOT NULL
RETURN source, [(start)-[edge]->(end) WHERE type(edge) IN $types AND ($nodes IS NULL OR elementId(end) IN $nodes)
  // A run that was cut short leaves drafts.
  AND CASE type(edge) WHEN 'IN_GROUP' THEN end.of IS NOT NULL
           WHEN 'SIMILAR' THEN ['simrank/' + CASE WHEN end:Venue THEN 'venue' ELSE 'person' END, edge.run] IN runs
           ELSE true END | {
  target: [label IN labels(end) WHERE label IN $kinds][0] + ':' + end.id, kind: type(edge),
  weight: toFloat(coalesce(edge.papers, edge.count, edge.strength, edge.score, edge.centrality, edge.closeness, 1)),
  first: edge.first, last: edge.last, label: edge.method
}] AS edges
