// What a weight can be given to: the categories, the entities in them, and venues.
// Columns: names
CYPHER 5
MATCH (aspect:Category|Entity)
WITH DISTINCT aspect.id AS name ORDER BY name
RETURN collect(name) + 'venues' AS names
