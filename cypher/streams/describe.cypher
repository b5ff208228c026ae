// Count and date the next topics that have no label, and give the titles of $sample members of each, at even steps.
// Columns: id, titles
// :params {topics: 1000, sample: 100}
CYPHER 5
MATCH (topic:Topic) WHERE topic.id > '' AND topic.name IS NULL
WITH topic ORDER BY topic.id LIMIT $topics
CALL (topic) {
  MATCH (topic)<-[member:IN_TOPIC]-(document)
  WITH document, document.date AS date ORDER BY member.place
  RETURN count(*) AS size, min(date) AS first, max(date) AS last, collect(document) AS members
}
SET topic.method = 'dcv', topic.size = size, topic.first = first, topic.last = last, topic.live = false
RETURN topic.id AS id,
       [one IN [i IN range(0, size - 1, 1 + (size - 1) / $sample) | members[i]] |
        left(CASE WHEN one.title <> '' THEN one.title ELSE one.text END, 300)] AS titles
ORDER BY id
