// A person and their co-authors, the closest first; with $top, that many in all.
// Columns: id, name, papers (joint)
// :params {person: 'Dan Jurafsky', top: 25, among: null, since: null, until: null}
CYPHER 5
MATCH (marker:CkgMarker {id: 'graph'}) WHERE date(marker.unfinished) IS NULL
MATCH (me:Person) WHERE me.id = $person OR me.key = toLower(trim($person))
WITH me ORDER BY me.id = $person DESC, me.papers DESC, me.id LIMIT 1
CALL (me) {
  RETURN me AS person, null AS papers
  UNION ALL
  MATCH (me)-[:WROTE]->(paper)<-[:WROTE]-(person)
  WHERE person <> me AND ($among IS NULL OR person.id IN $among)
    AND (coalesce($since, $until) IS NULL
         OR left(coalesce($since, ''), size(paper.date)) <= paper.date <= coalesce($until, '9999') + '~')
  RETURN person, count(DISTINCT paper) AS papers
}
RETURN person.id AS id, person.name AS name, papers
ORDER BY papers DESC, person.papers DESC, id LIMIT coalesce($top, 2147483647)
