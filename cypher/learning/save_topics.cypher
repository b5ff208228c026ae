// Store topics. A text that is null leaves the stored one, and a pool only grows.
// :params {topics: [{id: 'mt', text: 'machine translation', pool: ['a']}]}
CYPHER 5
UNWIND $topics AS row
MERGE (topic:JudgedTopic {id: row.id})
WITH topic, row, coalesce(topic.pool, []) AS pool
SET topic.text = coalesce(row.text, topic.text), topic.name = coalesce(row.text, topic.text, row.id),
    topic.pool = pool + [person IN row.pool WHERE NOT person IN pool]
