// Store the paper's association rule similarity, with publications as the transactions.
// confidence = [shared / papers of the start, shared / papers of the end]   (equation 2)
// strength = shared / (papers of a + papers of b - shared)                  (equation 3)
// Labels are the top TF-IDF words of the shared titles, from $keywords: [word, weight] by publication id.
// :params {author_limit: 250, keywords: {}}
CYPHER 5
MATCH (a:Person)
CALL (a) {
  MATCH (a)-[:WROTE]->(paper) WHERE COUNT { (paper)<-[:WROTE]-() } <= $author_limit
  WITH DISTINCT paper, paper.id AS id ORDER BY id
  MATCH (paper)<-[:WROTE]-(b) WHERE b.id > a.id
  WITH b, collect(DISTINCT id) AS papers
  WITH b, papers, toFloat(size(papers)) AS shared,
       COUNT { (a)-[:WROTE]->() } AS of_a, COUNT { (b)-[:WROTE]->() } AS of_b,
       COLLECT {
         UNWIND papers AS id
         UNWIND $keywords[id] AS keyword
         WITH keyword[0] AS word, round(sum(keyword[1]), 3) AS weight
         RETURN word ORDER BY weight DESC, word LIMIT 5
       } AS labels
  CREATE (a)-[:TIED_TO {
    method: 'ars',
    strength: round(shared / (of_a + of_b - shared), 6),
    confidence: [round(shared / of_a, 6), round(shared / of_b, 6)],
    labels: labels,
    pages: [],
    publications: papers[..5]
  }]->(b)
} IN TRANSACTIONS OF 500 ROWS
