// Everyone, by id, with every name and id by which a submission might list them.
// Columns: people (one row, since the driver is slow for each), as maps of id, name, names, aliases, papers
CYPHER 5
MATCH (person:Person)
WITH person ORDER BY person.id
RETURN collect(person {.id, .name, .papers, names: coalesce(person.names, []), aliases: coalesce(person.aliases, [])})
       AS people
