// Who is like a person, by words and by meaning: the mean of each candidate's score from
// similarity/weighted.cypher and the cosine of the two people's embeddings.
// Columns: id, name, score, evidence (that of the words, and their document that is nearest in meaning)
// :params {person: 'dan-jurafsky', top: 10, candidates: [{id: 'ido-dagan', score: 0.2, evidence: []}]}
CYPHER 5
MATCH (marker:CkgMarker {id: 'graph'}) WHERE date(marker.unfinished) IS NULL
MATCH (me:Person {id: $person})
WITH me.embedding AS mine
UNWIND $candidates AS candidate
MATCH (other:Person {id: candidate.id})
WITH mine, other, candidate.evidence AS evidence,
     round(candidate.score / 2 + coalesce(vector.similarity.cosine(other.embedding, mine) - 0.5, 0), 6) AS score
WHERE score > 0
WITH * ORDER BY score DESC, other.id LIMIT $top
RETURN other.id AS id, other.name AS name, score, evidence + COLLECT {
  MATCH (other)-[link:WROTE|HAS_SECTION|MENTIONED_ON]->(document) WHERE type(link) <> 'MENTIONED_ON' OR link.about
  WITH document ORDER BY vector.similarity.cosine(document.embedding, mine) DESC, document.id LIMIT 1
  RETURN 'nearest in meaning: ' + coalesce(document.title, left(document.text, 160), document.id)
} AS evidence
ORDER BY score DESC, id
