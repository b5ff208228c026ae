// Everyone, with every name and id by which a submission might list them.
// Columns: id, name, names, aliases, papers
CYPHER 5
MATCH (person:Person)
RETURN person.id AS id, person.name AS name, coalesce(person.names, []) AS names,
       coalesce(person.aliases, []) AS aliases, person.papers AS papers
ORDER BY id
