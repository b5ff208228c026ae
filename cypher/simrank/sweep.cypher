// Delete up to $most SIMILAR edges that are not of the current run: it has replaced them, or they were cut short.
// Columns: deleted
// :params {name: 'simrank/person', of: 'person', most: 100000}
CYPHER 5
OPTIONAL MATCH (result:Computed {id: $name})
WITH coalesce(result.run, 0) AS run
MATCH (item)-[similar:SIMILAR]->()
WHERE similar.run <> run AND item:Venue = ($of = 'venue')
WITH similar LIMIT $most
DELETE similar
RETURN count(*) AS deleted
