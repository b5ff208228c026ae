// Drop the records of sources that were taken out, or whose load never began.
CYPHER 5
MATCH (batch:RecordBatch) WHERE NOT EXISTS { (:Source {id: batch.source}) }
CALL (batch) { DETACH DELETE batch } IN TRANSACTIONS OF 10 ROWS
