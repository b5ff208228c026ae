// These people (null: everyone), each with their latest organization and their stored group.
// With a period, papers and years count only what they published in it.
// Columns (many rows): id, name, kind, papers, first, last, organization, group, group_label, node
// :params {among: null, since: null, until: null}
CYPHER 5
MATCH (marker:CkgMarker {id: 'graph'}) WHERE date(marker.unfinished) IS NULL
CALL () {
  MATCH (person:Person) WHERE $among IS NULL RETURN person
  UNION ALL
  UNWIND $among AS id MATCH (person:Person {id: id}) RETURN person
}
CALL (person) {
  WITH person WHERE coalesce($since, $until) IS NOT NULL
  MATCH (person)-[:WROTE]->(paper)
  WHERE left(coalesce($since, ''), size(paper.date)) <= paper.date <= coalesce($until, '9999') + '~'
  RETURN {papers: count(DISTINCT paper), first: min(paper.year), last: max(paper.year)} AS in_period
}
WITH person, CASE WHEN coalesce($since, $until) IS NULL THEN person {.papers, .first, .last} ELSE in_period END AS output,
     head([(person)-[:IN_GROUP]->(found) WHERE found.of IS NOT NULL | found]) AS group
RETURN person.id AS id, person.name AS name, 'Person' AS kind, output.papers AS papers, output.first AS first,
       output.last AS last,
       COLLECT { MATCH (person)-[at:AFFILIATED_WITH]->(place)
                 RETURN place.name ORDER BY at.undated DESC, at.last DESC, at.count DESC, place.id LIMIT 1 }[0] AS organization,
       group.number AS group, group.name AS group_label, elementId(person) AS node
ORDER BY id
