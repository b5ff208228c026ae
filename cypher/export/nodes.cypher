// The nodes of these kinds, other than people, that these people's edges of these types lead to; with null, all.
// With a period, publications and posts outside it are left out.
// Columns: id, name, kind, year, date, url, text, node
// :params {among: null, kinds: ['Publication', 'Venue'], types: ['WROTE', 'PUBLISHED_IN'], since: null, until: null}
CYPHER 5
MATCH (marker:CkgMarker {id: 'graph'}) WHERE date(marker.unfinished) IS NULL
CALL () {
  WITH * WHERE $among IS NULL
  MATCH (node) RETURN node
  UNION ALL
  UNWIND $among AS id
  MATCH (:Person {id: id})-[edge]->(near:!Person) WHERE type(edge) IN $types
  WITH DISTINCT near
  WHERE NOT near:Publication OR coalesce($since, $until) IS NULL
     OR left(coalesce($since, ''), size(near.date)) <= near.date <= coalesce($until, '9999') + '~'
  MATCH (near)-[:PUBLISHED_IN|IN_TOPIC|OCCURS_IN|PART_OF|AT|UNDER*0..]->(node)
  RETURN DISTINCT node
}
WITH node, [label IN labels(node) WHERE label IN $kinds][0] AS kind
WHERE kind <> 'Person' AND NOT (node:Group AND node.of IS NULL)  // a draft
  AND (NOT node:Publication|Post OR coalesce($since, $until) IS NULL
       OR left(coalesce($since, ''), size(node.date)) <= node.date <= coalesce($until, '9999') + '~')
RETURN node.id AS id, coalesce(node.name, node.id) AS name, kind, node.year AS year, node.date AS date, node.url AS url,
       node.text AS text, elementId(node) AS node
ORDER BY kind, id
