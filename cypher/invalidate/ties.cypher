// Drop the ties of every method.
CYPHER 5
MATCH (:Person)-[tie:TIED_TO]->()
CALL (tie) { DELETE tie } IN TRANSACTIONS OF 20000 ROWS
