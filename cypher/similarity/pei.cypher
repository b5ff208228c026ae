// Who is like a person, by Pavan's measure: the sum of w(a, b) over all pairs of terms that both people use.
//
// w(a, b) is the summed counts along the heaviest path from a to b, divided by its length. The path turns at
// the first node that the terms share: an entity (two edges) or, failing that, a category (four edges).
//
// Columns: id, name, score, evidence
// :params {person: 'Dan Jurafsky', top: 10, among: null}
CYPHER 5
MATCH (marker:CkgMarker {id: 'graph'}) WHERE date(marker.unfinished) IS NULL
MATCH (me:Person) WHERE me.id = $person OR me.key = toLower(trim($person))
WITH me ORDER BY me.id = $person DESC, me.papers DESC, me.id LIMIT 1
CALL (me) {
  MATCH (me)-[:USES]->(term) WHERE term.people > 1
  WITH term, [(term)-[occurs:OCCURS_IN]->(entity)-[part:PART_OF]->(category) |
              [entity.id, occurs.count, category.id, occurs.count + part.count]] AS ways
  ORDER BY reduce(sum = 0, way IN ways | sum + way[1]) DESC, term.id
  RETURN collect(term) AS terms, collect(ways) AS ways
}
CALL (ways) {
  UNWIND range(0, size(ways) - 1) AS i
  UNWIND range(0, size(ways) - 1) AS j
  CALL (ways, i, j) {
    WITH * WHERE i < j
    UNWIND ways[i] AS a
    UNWIND ways[j] AS b
    RETURN coalesce(max(CASE WHEN a[0] = b[0] THEN (a[1] + b[1]) / 2.0 END),
                    max(CASE WHEN a[2] = b[2] THEN (a[3] + b[3]) / 4.0 END), 0) AS weight
  }
  RETURN collect(weight) AS weights
}
CALL (me, terms) {
  UNWIND range(0, size(terms) - 1) AS i
  WITH i, terms[i] AS term
  MATCH (term)<-[:USES]-(other) WHERE other <> me AND ($among IS NULL OR other.id IN $among)
  RETURN other, collect(i) AS shared
}
WITH other, shared, terms, size(terms) AS n, weights WHERE size(shared) > 1
// Aggregating drops the weights from the rows, or the sort would count their memory once for each of them.
WITH other, size(shared) AS common, [i IN shared[..10] | terms[i]] AS shown,
     max(reduce(sum = 0.0, k IN range(0, size(shared) - 2) |
                reduce(sum = sum, j IN shared[k + 1..] | sum + weights[shared[k] * n + j]))) AS score
WHERE score > 0
WITH other, common, shown, score ORDER BY score DESC, other.id LIMIT $top
RETURN other.id AS id, other.name AS name, score,
       [common + ' shared terms' + reduce(text = '', term IN shown | text + ', ' + term.name)] AS evidence
