// The people whose embeddings are nearest to a person's.
// Columns: id
// :params {person: 'dan-jurafsky', top: 100, among: null}
CYPHER 5
MATCH (me:Person {id: $person}) WHERE me.embedding IS NOT NULL
WITH me, me.embedding AS mine
CALL (mine) {
  WITH * WHERE $among IS NULL
  CALL db.index.vector.queryNodes('ckg_people_by_meaning', 500 + $top, mine) YIELD node
  RETURN node AS other
  UNION ALL
  MATCH (other:Person) WHERE other.id IN $among AND other.embedding IS NOT NULL
  RETURN other
}
WITH * WHERE other <> me
RETURN other.id AS id
ORDER BY vector.similarity.cosine(other.embedding, mine) DESC, id LIMIT $top
