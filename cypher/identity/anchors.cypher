// The mentions of these people, as a decision needs them.
// Columns: person, person_name, ids, name, publications (the id, then the other ids; none for a profile)
// :params {people: ['dan-jurafsky']}
CYPHER 5
UNWIND $people AS id
MATCH (person:Person {id: id})
CALL (person) {
  MATCH (person)-[wrote:WROTE]->(paper)
  RETURN wrote.mention AS ids, wrote.name AS name, [paper.id] + coalesce(paper.aliases, []) AS publications
  UNION ALL
  UNWIND person.profile_mentions AS ids
  RETURN ids, person.name AS name, [] AS publications
}
RETURN id AS person, person.name AS person_name, ids, name, publications
ORDER BY person, ids
