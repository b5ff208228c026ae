// Strengthen the combined ties that close a triangle: people who work with the same person often work together.
// support = the sum of strength(c, a) x strength(c, b) over each c who has both among their $closest strongest ties
// The tie's evidence, which is the odds of its strength, grows by the factor 1 + 2 support. No tie is added.
// :params {closest: 10, least: 0.2}
CYPHER 5
MATCH (c:Person) WHERE EXISTS { (c)-[:MENTIONED_ON]->() }
WITH COLLECT {
  MATCH (c)-[tie:TIED_TO]-(other) WHERE tie.strength >= $least AND tie.method = 'combined'
  WITH other, other.id AS id, tie.strength AS strength ORDER BY strength DESC, id LIMIT $closest
  RETURN {person: other, strength: strength} ORDER BY id
} AS circle
UNWIND range(0, size(circle) - 2) AS place
UNWIND circle[place + 1..] AS second
WITH circle[place].person AS a, second.person AS b, round(sum(circle[place].strength * second.strength), 9) AS support
MATCH (a)-[tie:TIED_TO {method: 'combined'}]->(b)
WITH tie, tie.strength / (1 - tie.strength) * (1 + 2 * support) AS odds
CALL (tie, odds) { SET tie.strength = round(odds / (1 + odds), 6) } IN TRANSACTIONS OF 20000 ROWS
