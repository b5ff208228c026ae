// People by a Lucene query on the folded words of their names: the most published first, or the closest.
// Columns: id, name, names, papers, first, last, organizations
// :params {query: '+dan* +jurafsky', top: 20, among: null, by_relevance: false}
CYPHER 5
CALL db.index.fulltext.queryNodes('ckg_names', $query) YIELD node AS person, score
WHERE $among IS NULL OR person.id IN $among
WITH person ORDER BY CASE WHEN $by_relevance THEN score END DESC, person.papers DESC, person.id LIMIT $top
RETURN person.id AS id, person.name AS name, coalesce(person.names, []) AS names, person.papers AS papers,
       person.first AS first, person.last AS last,
       COLLECT { MATCH (person)-[at:AFFILIATED_WITH]->(place)
                 RETURN place.name ORDER BY at.count DESC, place.id LIMIT 3 } AS organizations
