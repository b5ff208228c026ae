// Columns: nodes (element ids, in the order of the rows)
// :params {batch: {labels: ['Venue'], rows: [{id: 'ACL', name: 'ACL'}]}}
CYPHER 5
UNWIND $batch.rows AS row
CREATE (n:$($batch.labels))
SET n = row
RETURN collect(elementId(n)) AS nodes
