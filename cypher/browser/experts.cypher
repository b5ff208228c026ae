// Experts on $topic, and the documents that show it.
// Follows: experts/rank; text = $topic; top = 6
// Columns: name, score, evidence, drawing
// :params {id: 'dan-jurafsky', name: 'Dan Jurafsky', score: 1.0, evidence: [], documents: ['P14-1001']}
CYPHER 5
OPTIONAL CALL () { RETURN $id AS id, $name AS name, $score AS score, $evidence AS evidence, $documents AS documents }
RETURN coalesce(name, 'No documents match this topic. Try other words.') AS name, score, evidence, COLLECT {
  MATCH path = (:Person {id: id})-[:WROTE|HAS_SECTION|MENTIONED_ON]->(document) WHERE document.id IN documents
  RETURN path
} AS drawing
