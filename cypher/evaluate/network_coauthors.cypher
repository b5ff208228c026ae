// The co-author edges that a found network could have had: those among $people and everyone searched for.
// Columns: a, b, a_name, b_name
// :params {people: []}
CYPHER 5
MATCH (person:Person)
WHERE person.id IN $people OR person.name IN $people OR EXISTS { (person)-[:MENTIONED_ON]->() }
MATCH (person)-[:COAUTHOR]->(other)
WHERE other.id IN $people OR other.name IN $people OR EXISTS { (other)-[:MENTIONED_ON]->() }
RETURN person.id AS a, other.id AS b, person.name AS a_name, other.name AS b_name
