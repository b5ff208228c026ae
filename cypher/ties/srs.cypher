// Store the paper's strength relation: the Jaccard coefficient of two people's search results.
// strength = shared / (hits of a + hits of b - shared)
// A page with more than $page_limit people is a hit of each, and shared by none.
// :params {threshold: 0.0001, page_limit: 100}
CYPHER 5
MATCH (page:Page) WHERE 1 < page.people <= $page_limit
MATCH (page)<-[mine:MENTIONED_ON]-(a) WHERE mine.hit AND mine.rejected IS NULL
WITH a, collect(page) AS pages, max(mine.hits) AS own_hits
WITH a, a.id AS own_id, pages, own_hits
CALL (a, own_id, pages, own_hits) {
  UNWIND pages AS page
  WITH page, page.id AS url ORDER BY page.people, url
  MATCH (page)<-[theirs:MENTIONED_ON]-(b) WHERE b.id > own_id AND theirs.hit AND theirs.rejected IS NULL
  WITH b, max(theirs.hits) AS their_hits, collect(url) AS shared
  WITH b, shared, toFloat(size(shared)) / (own_hits + their_hits - size(shared)) AS strength
  WHERE strength >= $threshold
  CREATE (a)-[:TIED_TO {method: 'srs', strength: round(strength, 6), pages: shared[..5]}]->(b)
} IN TRANSACTIONS OF 50 ROWS
