// Values to begin with: the most published person, someone two steps from them, and their most telling term.
// Columns: person, other, topic
// :params {}
CYPHER 5
WITH COLLECT { MATCH (one:Person) RETURN one ORDER BY one.papers DESC, one.id LIMIT 2 } AS leading,
     COUNT { (:Person) } AS people
WITH leading[0] AS me, leading[1] AS second, people
WITH me, people, coalesce(COLLECT {
  MATCH (me)-[:COAUTHOR]-()-[:COAUTHOR]-(far) WHERE far <> me
  WITH DISTINCT far ORDER BY far.papers DESC, far.id LIMIT 50
  WHERE NOT EXISTS { (me)-[:COAUTHOR]-(far) }
  RETURN far LIMIT 1
}[0], second) AS far
RETURN coalesce(me.name, '') AS person, coalesce(far.name, '') AS other, coalesce(COLLECT {
  MATCH (me)-[uses:USES]->(term)
  RETURN term.name ORDER BY uses.count * log((2.0 + people) / (1 + term.people)) DESC, term.id LIMIT 1
}[0], '') AS topic
