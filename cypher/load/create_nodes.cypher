// Columns: nodes (element ids, in the order of the rows)
// :params {labels: ['Venue'], rows: [{id: 'ACL', name: 'ACL'}]}
CYPHER 5
UNWIND $rows AS row
CREATE (n:$($labels))
SET n = row
RETURN collect(elementId(n)) AS nodes
