// Drop the topics. The blocks of the pass stay, for the next one to resume from.
// Their edges go first, in batches: a few topics can have more than one transaction holds.
CYPHER 5
MATCH (:Topic)<-[member]-()
CALL (member) { DELETE member } IN TRANSACTIONS OF 20000 ROWS
WITH count(*) AS members
MATCH (topic:Topic)
CALL (topic) { DETACH DELETE topic } IN TRANSACTIONS OF 2000 ROWS
