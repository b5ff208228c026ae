// Every judgment, oldest first. `person` is the id that they had when it was made.
// Columns: topic, person, judge, grade
CYPHER 5
MATCH (judgment:Judgment)
RETURN judgment.topic AS topic, judgment.person AS person, judgment.judge AS judge, judgment.grade AS grade
ORDER BY judgment.made, judgment.id
