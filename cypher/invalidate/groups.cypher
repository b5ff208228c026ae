// Drop the groups and the SimTrees.
// Their edges go first, in batches: a few groups can have more than one transaction holds.
CYPHER 5
MATCH (:Group|Branch)<-[member]-()
CALL (member) { DELETE member } IN TRANSACTIONS OF 20000 ROWS
WITH count(*) AS members
MATCH (found:Group|Branch)
CALL (found) { DETACH DELETE found } IN TRANSACTIONS OF 2000 ROWS
