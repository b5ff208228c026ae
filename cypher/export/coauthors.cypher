// The co-author edges among these people (null: everyone), weighted by their joint papers in the period.
// Columns: source, edges (maps of target, weight, first, last)
// :params {among: null, since: null, until: null}
CYPHER 5
MATCH (marker:CkgMarker {id: 'graph'}) WHERE date(marker.unfinished) IS NULL
CALL () {
  MATCH (person:Person) WHERE $among IS NULL RETURN person
  UNION ALL
  UNWIND $among AS id MATCH (person:Person {id: id}) RETURN person
}
WITH person, person.id AS source ORDER BY source
CALL (person, source) {
  CALL (person, source) {
    WITH * WHERE coalesce($since, $until) IS NULL
    MATCH (person)-[joint:COAUTHOR]-(other) WHERE source < other.id AND ($among IS NULL OR other.id IN $among)
    RETURN other.id AS target, joint.papers AS papers, joint.first AS first, joint.last AS last ORDER BY target
    UNION ALL
    WITH * WHERE coalesce($since, $until) IS NOT NULL
    MATCH (person)-[:WROTE]->(paper)<-[:WROTE]-(other)
    WHERE left(coalesce($since, ''), size(paper.date)) <= paper.date <= coalesce($until, '9999') + '~'
      AND source < other.id AND ($among IS NULL OR other.id IN $among)
    WITH person, other, count(DISTINCT paper) AS papers, min(paper.year) AS first, max(paper.year) AS last
    WHERE EXISTS { (person)-[:COAUTHOR]-(other) }
    RETURN other.id AS target, papers, first, last ORDER BY target
  }
  RETURN collect({target: target, weight: toFloat(papers), first: first, last: last}) AS edges
}
WITH * WHERE edges <> []
RETURN source, edges
