// Everyone with a publication in a period.
// Columns: ids
// :params {since: '2020', until: null}
CYPHER 5
MATCH (paper:Publication)
WHERE ($since IS NULL OR paper.date >= left($since, size(paper.date)))
  AND ($until IS NULL OR left(paper.date, size($until)) <= $until)
MATCH (paper)<-[:WROTE]-(person)
WITH DISTINCT person
RETURN collect(person.id) AS ids
