// For pairs of organizations or of venues, how many people are at both, and how many at the smaller.
// Columns: a, b, shared, fewer
// :params {pairs: [['ACL', 'EACL']], of: 'venue'}
CYPHER 5
UNWIND $pairs AS pair
CALL (pair) {
  MATCH (a:Organization {id: pair[0]}), (b:Organization {id: pair[1]}) WHERE $of = 'organization'
  RETURN a, b
  UNION ALL
  MATCH (a:Venue {id: pair[0]}), (b:Venue {id: pair[1]}) WHERE $of = 'venue'
  RETURN a, b
}
RETURN a.id AS a, b.id AS b,
       COUNT { (b)<-[:AFFILIATED_WITH|PUBLISHES_IN]-(person)
               WHERE EXISTS { (person)-[:AFFILIATED_WITH|PUBLISHES_IN]->(a) } } AS shared,
       CASE WHEN a.people < b.people THEN a.people ELSE b.people END AS fewer
ORDER BY a, b
