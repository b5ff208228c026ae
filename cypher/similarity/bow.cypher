// Who is like a person, by the cosine of term counts over the whole profile (Pavan's bag of words).
// Columns: id, name, score, evidence
// :params {person: 'Dan Jurafsky', top: 10, among: null}
CYPHER 5
MATCH (marker:CkgMarker {id: 'graph'}) WHERE date(marker.unfinished) IS NULL
MATCH (me:Person) WHERE me.id = $person OR me.key = toLower(trim($person))
WITH me ORDER BY me.id = $person DESC, me.papers DESC, me.id LIMIT 1
CALL (me) {
  MATCH (me)-[mine:USES]->(term)
  WITH term, mine.count AS uses
  MATCH (term)<-[theirs:USES]-(other) WHERE $among IS NULL OR other.id IN $among
  RETURN other, sum(uses * theirs.count) AS product
}
WITH me, other, round(product / me.norm / other.norm, 6) AS score WHERE other <> me
WITH me, other, score ORDER BY score DESC, other.id LIMIT $top
RETURN other.id AS id, other.name AS name, score,
       [substring(reduce(text = '', word IN COLLECT {
          MATCH (me)-[mine:USES]->(term)<-[theirs:USES]-(other) USING JOIN ON term
          RETURN term.name ORDER BY mine.count * theirs.count DESC, term.id LIMIT 10
        } | text + ', ' + word), 2)] AS evidence
