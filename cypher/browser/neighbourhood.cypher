// Around $person: closest co-authors, organizations, venues and terms.
// Each co-author is also joined to the one among the others with whom they wrote most.
// Follows: export/around; person = $person; top = 13
// Columns: name, joint_papers, drawing
// :params {id: 'dan-jurafsky', name: 'Dan Jurafsky', papers: 3}
CYPHER 5
OPTIONAL CALL () { RETURN $id AS id, $name AS name, $papers AS papers }
OPTIONAL MATCH (person:Person {id: id})
WITH collect([person, papers]) AS found, collect(person) AS circle, COUNT { (:Person) } AS people
UNWIND found AS one
WITH one[0] AS person, one[1] AS papers, circle[0] AS me, circle, people
RETURN coalesce(person.name, 'Nobody has this full name or id. Try "Find a person".') AS name, papers AS joint_papers,
       [person] + CASE WHEN person = me THEN COLLECT {
         MATCH path = (me)-[at:AFFILIATED_WITH]->(place) RETURN path ORDER BY at.last DESC, place.id LIMIT 3
       } + COLLECT {
         MATCH path = (me)-[at:PUBLISHES_IN]->(venue) RETURN path ORDER BY at.papers DESC, venue.id LIMIT 3
       } + COLLECT {
         MATCH path = (me)-[uses:USES]->(term)
         RETURN path ORDER BY uses.count * log((2.0 + people) / (1 + term.people)) DESC, term.id LIMIT 5
       } ELSE [path = (person)-[:COAUTHOR]-(me) | path] + COLLECT {
         MATCH path = (person)-[joint:COAUTHOR]-(other) WHERE other IN circle[1..]
         RETURN path ORDER BY joint.papers DESC, other.id LIMIT 1
       } END AS drawing
