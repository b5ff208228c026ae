// Where these people (null: everyone) were seen, and whether that falls into a period. An undated affiliation does.
// Columns (many rows): id, organization, first, last, current
// :params {people: ['Dan Jurafsky', 'Christopher D. Manning'], since: '2019-01-01', until: null}
CYPHER 5
MATCH (marker:CkgMarker {id: 'graph'}) WHERE date(marker.unfinished) IS NULL
CALL () {
  MATCH (person:Person) WHERE $people IS NULL
  RETURN person
  UNION
  UNWIND $people AS typed
  MATCH (person:Person) WHERE person.id = typed OR person.key = toLower(trim(typed))
  RETURN person
}
MATCH (person)-[at:AFFILIATED_WITH]->(organization)
RETURN person.id AS id, organization.id AS organization, at.first AS first, at.last AS last,
       at.undated OR (at.last >= toInteger(left($since, 4))
                      AND at.first <= toInteger(left(coalesce($until, '9999'), 4))) AS current
ORDER BY id, organization
