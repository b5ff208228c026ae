// A second opinion for the pool: how much of each candidate's vocabulary is a topic's terms.
// The score is the sum of idf * sqrt(uses) over the terms, divided by the fourth root of their papers.
// Columns: id, score
// :params {among: ['a'], stems: ['pars']}
CYPHER 5
WITH COUNT { (:Person) } AS people
MATCH (term:Term) WHERE term.id IN $stems
MATCH (term)<-[use:USES]-(person) WHERE person.id IN $among
WITH person, sum(log((1.0 + people) / term.people) * sqrt(use.count)) AS weight
RETURN person.id AS id, round(weight / (1 + person.papers) ^ 0.25, 6) AS score
ORDER BY score DESC, id
