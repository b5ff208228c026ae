// SimRank of one person, from the graph alone. With T(a, j) the chance that a walk from a through one of a's
// publications ends at its author or venue j, and |x| the number of links of x:
//   S(a, b) = C Σ over shared p of d(p) / (|a| |b|)  +  C² Σ U(j) T(b, j),   U(j) = Σ T(a, i) S(i, j).
// d(p) = 1 − C × mean S within p. On the right, S(i, j) is taken as C × shared publications / (|i| |j|).
// Only the strongest i and j are followed, and a venue puts forward only those most likely to step onto it.
// Columns: id, name, score, evidence
// :params {person: 'Dan Jurafsky', top: 10, among: null}
CYPHER 5
MATCH (marker:CkgMarker {id: 'graph'}) WHERE date(marker.unfinished) IS NULL
MATCH (me:Person) WHERE me.id = $person OR me.key = toLower(trim($person))
WITH me, 0.8 AS decay ORDER BY me.id = $person DESC, me.papers DESC, me.id LIMIT 1
CALL (me, decay) {
  MATCH (me)-[:WROTE]->(paper)
  WITH DISTINCT paper
  WITH [(paper)-[:WROTE|PUBLISHED_IN]-(member) | member] AS members
  UNWIND members AS via
  WITH via, sum(1.0 / size(members) / me.papers) AS step
  ORDER BY step DESC, via.id
  WITH collect([via, step]) AS steps
  UNWIND range(0, size(steps) - 1) AS place
  WITH steps[place][0] AS via, steps[place][1] AS step, place
  CALL (via, step, place, decay) {
    RETURN via AS next, step AS part
    UNION ALL
    WITH via WHERE place < 20
    MATCH (via)-[:WROTE]->(paper)-[:WROTE|PUBLISHED_IN]-(next) WHERE next <> via AND paper.authors <= 100
    WITH next, count(*) AS shared
    RETURN next, step * decay * shared / via.papers / next.papers AS part
  }
  WITH next, sum(part) AS partial
  ORDER BY partial DESC, next.id
  RETURN collect(CASE WHEN next:Person THEN [next, partial] END)[..20 + $top] AS people,
         collect(CASE WHEN next:Venue THEN [next, partial] END)[..20] AS venues
}
CALL (me, decay, people, venues) {
  CALL (me, decay, people) {
    UNWIND people AS pair
    WITH pair[0] AS via, pair[1] AS partial
    MATCH (via)-[:WROTE]->(paper)
    WITH paper, sum(partial) AS partial, max(via = me) AS isMine
    WITH [(paper)-[:WROTE|PUBLISHED_IN]-(member) | member] AS members, partial, isMine
    WITH members, decay * partial / size(members) + CASE WHEN isMine THEN
           (1 - decay * (size(members) + decay * (reduce(sum = 0.0, one IN members | sum + 1.0 / one.papers) ^ 2
              - reduce(sum = 0.0, one IN members | sum + one.papers ^ -2))) / size(members) ^ 2) / me.papers
         ELSE 0 END AS part
    UNWIND members AS other
    WITH other, sum(part) AS reached
    WHERE other:Person AND ($among IS NULL OR other.id IN $among)
    RETURN other, reached / other.papers AS reached
    ORDER BY reached DESC, other.id LIMIT 50 + 3 * $top
  }
  RETURN other, reached
  UNION ALL
  UNWIND venues[..3] AS pair
  WITH pair[0] AS venue, pair[1] AS partial WHERE pair[1] > venues[0][1] / 2
  // In a large venue, enough papers have one author to fill any list.
  WITH venue, partial, venue.papers > 100 * $top AND $among IS NULL AS isLarge
  MATCH (venue)<-[:PUBLISHED_IN]-(paper) WHERE NOT isLarge OR paper.authors = 1
  MATCH (paper)<-[:WROTE]-(other) WHERE $among IS NULL OR other.id IN $among
  WITH other, sum(partial / (paper.authors + 1)) AS reached
  ORDER BY reached / other.papers DESC, other.id LIMIT 10 + 2 * $top
  RETURN other, 0.0 AS reached
  UNION ALL
  UNWIND CASE WHEN size($among) <= 2000 THEN $among END AS id
  MATCH (other:Person {id: id}) WHERE other.papers > 0
  RETURN other, 0.0 AS reached
}
WITH me, decay, venues, other, sum(reached) AS reached WHERE other <> me
CALL (other, venues) {
  MATCH (other)-[:WROTE]->(paper)-[:PUBLISHED_IN]->(venue)
  RETURN sum([pair IN venues WHERE pair[0] = venue][0][1] / (paper.authors + 1)) AS throughVenues
}
WITH me, other, round(decay * (reached + decay * throughVenues / other.papers), 6) AS score WHERE score > 0
WITH me, other, score ORDER BY score DESC, other.id LIMIT $top
WITH other, score, [
  ['Wrote together: ', COLLECT {
    MATCH (other)-[:WROTE]->(paper)<-[:WROTE]-(me) RETURN paper.title ORDER BY paper.authors, paper.id LIMIT 2
  }],
  ['Both wrote with: ', COLLECT {
    MATCH (other)-[:COAUTHOR]-(common)-[:COAUTHOR]-(me) RETURN common.name ORDER BY common.papers, common.id LIMIT 3
  }],
  ['Both published in: ', COLLECT {
    MATCH (other)-[theirs:PUBLISHES_IN]->(venue)<-[mine:PUBLISHES_IN]-(me)
    RETURN venue.name ORDER BY theirs.papers * mine.papers DESC, venue.id LIMIT 3
  }]
] AS reasons
WITH other, score,
     [reason IN reasons WHERE reason[1][0] IS NOT NULL |
      reduce(text = reason[0] + reason[1][0], name IN reason[1][1..] | text + '; ' + coalesce(name, ''))] AS evidence
RETURN other.id AS id, other.name AS name, score,
       CASE evidence WHEN [] THEN ['Linked through the co-authors and venues of co-authors'] ELSE evidence END AS evidence
