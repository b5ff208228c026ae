// Drop the topics. The blocks of the pass stay, for the next one to resume from.
CYPHER 5
MATCH (topic:Topic)
CALL (topic) { DETACH DELETE topic } IN TRANSACTIONS OF 200 ROWS
