// Drop the SimRank results.
CYPHER 5
MATCH (:Person|Venue)-[similar:SIMILAR]->()
CALL (similar) { DELETE similar } IN TRANSACTIONS OF 20000 ROWS
