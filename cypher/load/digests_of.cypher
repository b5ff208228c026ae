// The element ids and digests of the nodes with these ids, once for each of their labels.
// Columns: label, node, _row, _links (one row, of columns)
// :params {batch: {Person: ['dan-jurafsky'], Term: [], others: []}}
CYPHER 5
CALL () {
  MATCH (n:Person) WHERE n.id IN $batch.Person RETURN n UNION ALL
  MATCH (n:Term) WHERE n.id IN $batch.Term RETURN n UNION ALL
  // Every branch takes time to plan.
  MATCH (n:Publication|Section|Post|Venue|Organization|Entity|Category) WHERE n.id IN $batch.others RETURN n
}
UNWIND labels(n) AS label
RETURN collect(label) AS label, collect(elementId(n)) AS node, collect(coalesce(n._row, -1)) AS _row,
       collect(coalesce(n._links, -1)) AS _links
