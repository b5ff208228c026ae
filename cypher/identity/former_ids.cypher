// The ids that people no longer have, each with the id of the person whom it means.
// Columns: ids, people
CYPHER 5
MATCH (former:FormerId)
RETURN collect(former.id) AS ids, collect(former.person) AS people
