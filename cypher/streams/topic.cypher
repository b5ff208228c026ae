// One row if there is a topic with this id.
// Columns: id
// :params {id: 't1'}
CYPHER 5
MATCH (topic:Topic {id: $id})
RETURN topic.id AS id
