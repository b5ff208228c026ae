// The element ids and digests of some nodes, whose ids are given by label.
// Columns: label, node, _row, _links (one row, of columns)
// :params {batch: {Person: ['dan-jurafsky']}}
CYPHER 5
CALL () {
  MATCH (n:Person) WHERE n.id IN $batch.Person RETURN 'Person' AS label, n UNION ALL
  MATCH (n:Publication) WHERE n.id IN $batch.Publication RETURN 'Publication' AS label, n UNION ALL
  MATCH (n:Section) WHERE n.id IN $batch.Section RETURN 'Section' AS label, n UNION ALL
  MATCH (n:Post) WHERE n.id IN $batch.Post RETURN 'Post' AS label, n UNION ALL
  MATCH (n:Venue) WHERE n.id IN $batch.Venue RETURN 'Venue' AS label, n UNION ALL
  MATCH (n:Organization) WHERE n.id IN $batch.Organization RETURN 'Organization' AS label, n UNION ALL
  MATCH (n:Term) WHERE n.id IN $batch.Term RETURN 'Term' AS label, n UNION ALL
  MATCH (n:Entity) WHERE n.id IN $batch.Entity RETURN 'Entity' AS label, n UNION ALL
  MATCH (n:Category) WHERE n.id IN $batch.Category RETURN 'Category' AS label, n
}
RETURN collect(label) AS label, collect(elementId(n)) AS node, collect(coalesce(n._row, -1)) AS _row,
       collect(coalesce(n._links, -1)) AS _links
