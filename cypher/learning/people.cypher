// What a judge needs to know of people, besides the evidence.
// Columns: id, name, papers, first, last, organizations
// :params {ids: ['a']}
CYPHER 5
MATCH (person:Person) WHERE person.id IN $ids
RETURN person.id AS id, person.name AS name, person.papers AS papers, person.first AS first, person.last AS last,
       COLLECT { MATCH (person)-[at:AFFILIATED_WITH]->(organization)
                 RETURN organization.name ORDER BY at.last DESC, organization.id LIMIT 2 } AS organizations
ORDER BY id
