// The people who have these ids now.
// Columns: id, name, papers, first, last, organizations
// :params {ids: ['dan-jurafsky']}
CYPHER 5
MATCH (person:Person) WHERE person.id IN $ids
RETURN person.id AS id, person.name AS name, person.papers AS papers, person.first AS first, person.last AS last,
       COLLECT { MATCH (person)-[at:AFFILIATED_WITH]->(place)
                 RETURN place.name ORDER BY at.count DESC, place.id LIMIT 3 } AS organizations
ORDER BY id
