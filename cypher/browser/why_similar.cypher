// Why $person and $other are alike: the paths that weigh most.
// Each term leads on to the sections in which both use it, and to their categories.
// Follows: similarity/weighted; person = $person; top = 1; weights = {}; among = COLLECT { MATCH (asked:Person) WHERE asked.id = $other OR asked.key = toLower(trim($other)) RETURN asked.id }
// Columns: name, score, evidence, drawing
// :params {person: 'Dan Jurafsky', id: 'ido-dagan', name: 'Ido Dagan', score: 1.0, evidence: [], terms: ['pars']}
CYPHER 5
OPTIONAL CALL () { RETURN $id AS id, $name AS name, $score AS score, $evidence AS evidence, $terms AS terms }
WITH *, COLLECT {
  MATCH (me:Person) WHERE me.id = $person OR me.key = toLower(trim($person))
  RETURN me ORDER BY me.id = $person DESC, me.papers DESC, me.id
}[0] AS me
RETURN coalesce(name, 'The two share nothing, or a name is not a full one. Try "Find a person".') AS name,
       score, evidence, COLLECT {
  UNWIND terms AS shared
  MATCH path = (me)-[mine:USES]->(term:Term {id: shared})<-[theirs:USES]-(:Person {id: id})
  // With only one section in the graph, every term would lead to it and say nothing.
  RETURN [path] + [up = (term)-[:OCCURS_IN]->(entity)-[:PART_OF]->()
                   WHERE COUNT { (:Entity) } > 1 AND mine['in_' + entity.id] + theirs['in_' + entity.id] > 0 | up]
} + COLLECT {
  MATCH path = (me)-[mine:PUBLISHES_IN]->(venue)<-[theirs:PUBLISHES_IN]-(:Person {id: id})
  RETURN path ORDER BY mine.papers * theirs.papers DESC, venue.id LIMIT 3
} AS drawing
