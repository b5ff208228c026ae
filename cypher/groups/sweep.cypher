// Drop the drafts of a run that was cut short, and the groups that a run replaced.
CYPHER 5
MATCH (group:Group)<-[member]-() WHERE group.of IS NULL
CALL (member) { DELETE member } IN TRANSACTIONS OF 20000 ROWS
WITH count(*) AS members
MATCH (group:Group) WHERE group.of IS NULL
CALL (group) { DETACH DELETE group } IN TRANSACTIONS OF 2000 ROWS
