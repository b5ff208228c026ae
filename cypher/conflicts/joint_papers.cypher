// The papers of a period that two or more of these people (null: anyone) wrote together, latest first.
// An undated paper counts, and so does one whose date is too coarse to rule it out. So does any number of authors.
// Columns (many rows): id, title, year, people (ids)
// :params {people: ['Dan Jurafsky', 'Christopher D. Manning'], since: '2019-01-01', until: null}
CYPHER 5
MATCH (marker:CkgMarker {id: 'graph'}) WHERE date(marker.unfinished) IS NULL
CALL () {
  MATCH (paper:Publication) WHERE $people IS NULL
  RETURN paper, null AS named
  UNION ALL
  UNWIND $people AS typed
  MATCH (person:Person) WHERE person.id = typed OR person.key = toLower(trim(typed))
  MATCH (person)-[:WROTE]->(paper)
  RETURN paper, collect(DISTINCT person) AS named
}
WITH paper, named
WHERE paper.date IS NULL OR left($since, size(paper.date)) <= paper.date <= coalesce($until, '9999') + '~'
WITH paper, [person IN coalesce(named, [(paper)<-[:WROTE]-(author) | author]) | person.id] AS people
WHERE size(people) > 1
RETURN paper.id AS id, paper.title AS title, paper.year AS year, people
ORDER BY coalesce(year, 0) DESC, id
