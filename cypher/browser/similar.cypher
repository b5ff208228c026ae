// People like $person, and the terms that they share.
// Follows: similarity/weighted; person = $person; top = 6; weights = {}
// Columns: name, score, evidence, drawing
// :params {person: 'Dan Jurafsky', id: 'ido-dagan', name: 'Ido Dagan', score: 1.0, evidence: [], terms: ['pars']}
CYPHER 5
OPTIONAL CALL () { RETURN $id AS id, $name AS name, $score AS score, $evidence AS evidence, $terms AS terms }
WITH *, COLLECT {
  MATCH (me:Person) WHERE me.id = $person OR me.key = toLower(trim($person))
  RETURN me ORDER BY me.id = $person DESC, me.papers DESC, me.id
}[0] AS me
RETURN coalesce(name, 'Nobody is like this person, or the name is not a full one. Try "Find a person".') AS name,
       score, evidence, COLLECT { MATCH (other:Person {id: id}) RETURN other } + COLLECT {
  UNWIND terms[..4] AS term
  MATCH path = (me)-[:USES]->(:Term {id: term})<-[:USES]-(:Person {id: id})
  RETURN path
} AS drawing
