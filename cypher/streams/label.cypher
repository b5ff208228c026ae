// Name topics.
// :params {labels: [{id: 't1', label: 'machine translation'}]}
CYPHER 5
UNWIND $labels AS row
MATCH (topic:Topic {id: row.id})
SET topic.name = row.label
