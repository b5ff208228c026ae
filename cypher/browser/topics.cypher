// Topics: the largest six, their most typical documents and a first author of each.
// Follows: streams/topics; top = 6
// Columns: label, size, people, drawing
// :params {topic: 't1', label: 'parsing', size: 3, people: []}
CYPHER 5
OPTIONAL CALL () { RETURN $topic AS topic, $label AS label, $size AS size, $people AS people }
RETURN coalesce(label, 'No topics are stored. Run "ckg topics" in a terminal, then this again.') AS label, size, people,
       COLLECT {
  MATCH path = (:Topic {id: topic})<-[member:IN_TOPIC]-(document)
  WITH path, document ORDER BY member.closeness DESC, document.id LIMIT 2
  RETURN [path] + [lead = (document)<-[:WROTE {position: 0}]-() | lead]
} AS drawing
