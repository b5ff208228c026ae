// Drop the groups and the SimTrees.
CYPHER 5
MATCH (found:Group|Branch)
CALL (found) { DETACH DELETE found } IN TRANSACTIONS OF 500 ROWS
