// The topics that were pooled or judged.
// Columns: id, text (null if none was given), pool (ids of people)
CYPHER 5
MATCH (topic:JudgedTopic)
RETURN topic.id AS id, topic.text AS text, coalesce(topic.pool, []) AS pool
ORDER BY id
