// Drop one method's ties, as an interrupted run may have left some.
// :params {method: 'combined'}
CYPHER 5
MATCH (:Person)-[tie:TIED_TO {method: $method}]->()
CALL (tie) { DELETE tie } IN TRANSACTIONS OF 20000 ROWS
