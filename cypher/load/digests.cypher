// The digests of every node that a load wrote, as one row of columns for each label that has any.
// Columns: label, id, node, _row, _links (-1 while a node's edges are being rewritten)
CYPHER 5
CALL () {
  MATCH (n:Person) RETURN 'Person' AS label, collect(n) AS nodes UNION ALL
  MATCH (n:Publication) RETURN 'Publication' AS label, collect(n) AS nodes UNION ALL
  MATCH (n:Section) RETURN 'Section' AS label, collect(n) AS nodes UNION ALL
  MATCH (n:Page) RETURN 'Page' AS label, collect(n) AS nodes UNION ALL
  MATCH (n:Post) RETURN 'Post' AS label, collect(n) AS nodes UNION ALL
  MATCH (n:Url) RETURN 'Url' AS label, collect(n) AS nodes UNION ALL
  MATCH (n:Venue) RETURN 'Venue' AS label, collect(n) AS nodes UNION ALL
  MATCH (n:Organization) RETURN 'Organization' AS label, collect(n) AS nodes UNION ALL
  MATCH (n:Term) RETURN 'Term' AS label, collect(n) AS nodes UNION ALL
  MATCH (n:Entity) RETURN 'Entity' AS label, collect(n) AS nodes UNION ALL
  MATCH (n:Category) RETURN 'Category' AS label, collect(n) AS nodes
}
// Collecting a label at a time, with no grouping key, takes half as long.
CALL (nodes) {
  UNWIND nodes AS n
  WITH n WHERE n._row IS NOT NULL
  RETURN collect(n.id) AS id, collect(elementId(n)) AS node, collect(n._row) AS _row,
         collect(coalesce(n._links, -1)) AS _links
}
WITH * WHERE id <> []
RETURN label, id, node, _row, _links
