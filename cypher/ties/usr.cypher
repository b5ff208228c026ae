// Store the paper's underlying strength relation: the cosine of two people's URL vectors.
// A vector has one dimension for each layer of an address, worth (results under it) x (its depth).
// A crowded layer counts in the vectors' lengths but not in their product, so it ties nobody. It is one with
// more than $layer_limit people, or with more than four who are over three quarters of everyone searched for.
// :params {threshold: 0.01, layer_limit: 50}
CYPHER 5
MATCH (person:Person) WHERE EXISTS { (person)-[:MENTIONED_ON]->() }
WITH collect(person) AS people
UNWIND people AS person
WITH person, size(people) AS everyone
CALL (person, everyone) {
  MATCH (person)-[mention:MENTIONED_ON]->(page) WHERE mention.hit AND mention.rejected IS NULL
  WITH page, page.id AS url
  MATCH (page)-[:AT]->()-[:UNDER*0..]->(layer)
  WITH layer, count(*) AS results, min(url) AS url
  WITH layer, url, results * layer.depth AS weight, layer.people AS crowd
  WITH sqrt(sum(weight * weight)) AS length,
       collect(CASE WHEN 1 < crowd <= $layer_limit AND (crowd <= 4 OR crowd <= 0.75 * everyone)
                    THEN [layer, weight, url] END) AS shared
  UNWIND shared AS entry
  RETURN entry[0] AS layer, {person: person, id: person.id, weight: entry[1] / length, url: entry[2]} AS member
}
WITH layer, collect(member) AS members
UNWIND members AS member
WITH member.person AS a, collect({own: member, members: members}) AS layers
CALL (a, layers) {
  UNWIND layers AS layer
  WITH layer.own AS own, layer.members AS members
  UNWIND [member IN members WHERE member.id > own.id] AS other
  WITH other.person AS b, own.weight * other.weight AS product, own.url AS mine, other.url AS theirs
  WITH b, sum(product) AS strength, max([product, mine, theirs]) AS best
  WHERE strength >= $threshold
  CREATE (a)-[:TIED_TO {
    method: 'usr',
    strength: round(strength, 6),
    pages: CASE best[1] WHEN best[2] THEN [best[1]] ELSE [best[1], best[2]] END
  }]->(b)
} IN TRANSACTIONS OF 50 ROWS
