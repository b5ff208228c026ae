// Make the run that store.cypher has written the current one.
// :params {name: 'simrank/person'}
CYPHER 5
MATCH (result:Computed {id: $name})
SET result.run = coalesce(result.run, 0) + 1
