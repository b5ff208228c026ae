// One method's stored ties, strongest first. With $person, only theirs; with $among, only those within these ids.
// Columns: a, b, a_name, b_name, strength, labels, evidence (URLs, or publication ids for ars)
// :params {method: 'combined', person: null, among: null, least: 0, top: 100}
CYPHER 5
MATCH (a:Person) WHERE $among IS NULL OR a.id IN $among
WITH a, a.id AS id, a.name AS name
MATCH (a)-[tie:TIED_TO {method: $method}]->(b)
WITH id, name, b, tie, b.id AS other, tie.strength AS strength
WHERE strength >= $least AND ($person IS NULL OR $person IN [id, other]) AND ($among IS NULL OR other IN $among)
RETURN id AS a, other AS b, name AS a_name, b.name AS b_name, strength, tie.labels AS labels,
       coalesce(tie.publications, tie.pages) AS evidence
ORDER BY strength DESC, a, b
LIMIT coalesce($top, 2147483647)
