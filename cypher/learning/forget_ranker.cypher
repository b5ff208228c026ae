// Drop the learned ranker. The judgments stay.
CYPHER 5
MATCH (ranker:Ranker)
DELETE ranker
