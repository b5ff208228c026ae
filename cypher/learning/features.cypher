// What the graph says of each candidate for one topic, beyond their text score.
//
// $candidates are rows of experts/rank, and $stems begin the topic's words.
//   papers, first, last  of all that they wrote;  on_topic: those with every stem in the title
//   matched_year         the mean year of their best matches
//   venue_fit            the mean, over their papers, of the candidates' best matches in that paper's venue
//   citations            references to their papers from the candidates' best matches
//   peer_score           the sum of the scores of the candidates who are their co-authors
//
// Columns: id, papers, first, last, on_topic, matched_year, venues, venue_fit, citations, coauthors, peer_score
// :params {candidates: [{id: 'a', score: 1.5, documents: ['p1']}], stems: ['pars']}
CYPHER 5
UNWIND $candidates AS candidate
MATCH (person:Person {id: candidate.id})
WITH person, candidate.score AS score,
     COLLECT { MATCH (paper:Publication) WHERE paper.id IN candidate.documents RETURN paper } AS best
WITH collect(person) AS people, collect(score) AS scores, collect(best) AS bests
WITH people, scores, bests, COLLECT { UNWIND bests AS best UNWIND best AS paper RETURN DISTINCT paper } AS matches
CALL (people, scores, bests, matches) {
  UNWIND range(0, size(people) - 1) AS i
  UNWIND bests[i] AS paper
  RETURN people[i] AS person, 'year' AS kind, avg(paper.year) AS value
  UNION ALL
  UNWIND matches AS match
  UNWIND match.references AS reference
  MATCH (:Publication {id: reference})<-[:WROTE]-(person)
  RETURN person, 'citations' AS kind, count(*) AS value
  UNION ALL
  UNWIND range(0, size(people) - 1) AS i
  WITH people[i] AS peer, scores[i] AS score
  MATCH (peer)-[:COAUTHOR]-(person)
  RETURN person, 'peers' AS kind, sum(score) AS value
  UNION ALL
  CALL (people, matches) {
    UNWIND matches AS match
    MATCH (match)-[:PUBLISHED_IN]->(venue)
    RETURN venue, null AS person
    UNION ALL
    UNWIND people AS person
    MATCH (person)-[:WROTE]->()-[:PUBLISHED_IN]->(venue)
    RETURN venue, person
  }
  WITH venue, count(*) - count(person) AS matched, collect(person) AS writers
  UNWIND writers AS person
  WITH person, avg(matched) AS fit, count(DISTINCT venue) AS venues
  UNWIND [['fit', fit], ['venues', venues]] AS pair
  RETURN person, pair[0] AS kind, pair[1] AS value
  UNION ALL
  UNWIND people AS person
  RETURN person, 'candidate' AS kind, 1 AS value
}
WITH person, collect(kind) AS kinds,
     max(CASE kind WHEN 'year' THEN value END) AS matched_year,
     sum(CASE kind WHEN 'citations' THEN value END) AS citations,
     sum(CASE kind WHEN 'peers' THEN value END) AS peer_score,
     sum(CASE kind WHEN 'fit' THEN value END) AS venue_fit,
     sum(CASE kind WHEN 'venues' THEN value END) AS venues
WHERE 'candidate' IN kinds
CALL (person) {
  MATCH (person)-[:WROTE]->(paper)
  WITH paper.year AS year, toLower(paper.title) AS title
  RETURN count(*) AS papers, min(year) AS first, max(year) AS last,
         count(CASE WHEN all(stem IN $stems WHERE title CONTAINS stem) THEN 1 END) AS on_topic
}
RETURN person.id AS id, papers, first, last, on_topic, matched_year, venues, venue_fit, citations,
       COUNT { (person)-[:COAUTHOR]-() } AS coauthors, peer_score
ORDER BY id
