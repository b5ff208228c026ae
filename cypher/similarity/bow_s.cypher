// Who is like a person, by the cosine of term counts in the bio alone (Pavan's short bag of words).
// Columns: id, name, score, evidence
// :params {person: 'Dan Jurafsky', top: 10, among: null}
CYPHER 5
MATCH (marker:CkgMarker {id: 'graph'}) WHERE date(marker.unfinished) IS NULL
MATCH (me:Person) WHERE me.id = $person OR me.key = toLower(trim($person))
WITH me ORDER BY me.id = $person DESC, me.papers DESC, me.id LIMIT 1
MATCH (me)-[mine:USES]->(term) WHERE mine.in_bio > 0
WITH me, collect([term, mine.in_bio]) AS bio, sqrt(sum(mine.in_bio ^ 2)) AS my_norm
UNWIND bio AS entry
WITH me, my_norm, entry[0] AS term, entry[1] AS uses
MATCH (term)<-[theirs:USES]-(other)
WHERE theirs.in_bio > 0 AND other <> me AND ($among IS NULL OR other.id IN $among)
WITH other, my_norm, term, uses * theirs.in_bio AS product ORDER BY product DESC, term.id
WITH other, my_norm, sum(product) AS product, collect(term.name)[..10] AS shared
CALL (other) { MATCH (other)-[theirs:USES]->() RETURN sqrt(sum(theirs.in_bio ^ 2)) AS norm }
RETURN other.id AS id, other.name AS name, round(product / my_norm / norm, 6) AS score,
       ['bio: ' + substring(reduce(text = '', word IN shared | text + ', ' + word), 2)] AS evidence
ORDER BY score DESC, id LIMIT $top
