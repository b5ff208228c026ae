// These people by their publications in the period. The evidence is the latest three, or else their profile.
// Columns: id, name, score, evidence
// :params {among: ['dan-jurafsky'], since: null, until: null}
CYPHER 5
MATCH (marker:CkgMarker {id: 'graph'}) WHERE date(marker.unfinished) IS NULL
MATCH (person:Person) WHERE person.id IN $among
WITH person, COLLECT {
  MATCH (person)-[:WROTE]->(paper)
  WHERE coalesce($since, $until) IS NULL
     OR left(coalesce($since, ''), size(paper.date)) <= paper.date <= coalesce($until, '9999') + '~'
  RETURN DISTINCT paper ORDER BY coalesce(paper.date, '') DESC, paper.id
} AS papers
RETURN person.id AS id, person.name AS name, size(papers) AS score,
       CASE WHEN papers = [] THEN COLLECT {
         MATCH (person)-[:HAS_SECTION]->(section)
         RETURN section.entity + ': ' + left(section.text, 160) ORDER BY section.id LIMIT 3
       } ELSE [paper IN papers[..3] | coalesce(paper.title, paper.id) + coalesce(' (' + paper.year + ')', '')] END AS evidence
ORDER BY score DESC, id
