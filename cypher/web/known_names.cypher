// Every spelling of everyone in the graph.
// Columns: names
CYPHER 5
MATCH (person:Person)
UNWIND coalesce(person.names, [person.name]) AS name
RETURN collect(DISTINCT name) AS names
