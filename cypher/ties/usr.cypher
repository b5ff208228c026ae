// Store the paper's underlying strength relation: the cosine of two people's URL vectors.
// A vector has one dimension for each layer of an address, worth (results under it) x (its depth).
// A crowded layer counts in the vectors' norms but not in their product, so it ties nobody. It is one with
// more than $layer_limit people, or with more than four who are over three quarters of everyone searched for.
// :params {threshold: 0.01, layer_limit: 50}
CYPHER 5
WITH COUNT { MATCH (person:Person) WHERE EXISTS { (person)-[:MENTIONED_ON]->() } } AS everyone
MATCH (a:Person) WHERE EXISTS { (a)-[:FOUND_UNDER]->() }
WITH a, a.id AS own_id, everyone
CALL (a, own_id, everyone) {
  MATCH (a)-[mine:FOUND_UNDER]->(layer)
  WHERE layer.people <= $layer_limit AND (layer.people <= 4 OR layer.people <= 0.75 * everyone)
  WITH layer, mine, mine.results * layer.depth ^ 2 / mine.norm AS weight
  MATCH (layer)<-[theirs:FOUND_UNDER]-(b) WHERE b.id > own_id
  WITH b, mine, theirs, weight * theirs.results / theirs.norm AS product
  WITH b, round(sum(product), 6) AS strength, collect([product, mine, theirs]) AS layers
  WHERE strength >= $threshold
  CREATE (a)-[:TIED_TO {
    method: 'usr',
    strength: strength,
    pages: COLLECT {
      UNWIND layers AS layer
      UNWIND [layer[1].page, layer[2].page] AS page
      WITH page, max(layer[0]) AS product
      RETURN page ORDER BY product DESC, page LIMIT 5
    }
  }]->(b)
} IN TRANSACTIONS OF 200 ROWS
