// Store the paper's strength relation: the Jaccard coefficient of two people's search results.
// strength = shared / (hits of a + hits of b - shared)
// A page with more than $page_limit people is a hit of each, and shared by none.
// :params {threshold: 0.0001, page_limit: 250}
CYPHER 5
MATCH (a:Person) WHERE EXISTS { (a)-[:MENTIONED_ON]->() }
CALL (a) {
  MATCH (a)-[mine:MENTIONED_ON]->(page)
  WHERE 1 < page.people <= $page_limit AND mine.hit AND mine.rejected IS NULL
  WITH page, page.id AS url, mine.hits AS own_hits ORDER BY page.people, url
  MATCH (page)<-[theirs:MENTIONED_ON]-(b) WHERE b.id > a.id AND theirs.hit AND theirs.rejected IS NULL
  WITH b, own_hits + theirs.hits AS hits, collect(url) AS shared
  WITH b, shared, toFloat(size(shared)) / (hits - size(shared)) AS strength
  WHERE strength >= $threshold
  CREATE (a)-[:TIED_TO {method: 'srs', strength: round(strength, 6), pages: shared[..5]}]->(b)
} IN TRANSACTIONS OF 50 ROWS
