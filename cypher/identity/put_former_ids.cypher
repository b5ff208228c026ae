// Point former ids at people. One that points at nobody is dropped.
// :params {rows: [['a-byron-0c1d2e3f', 'orcid:0000-0002-1825-0097']]}
CYPHER 5
UNWIND $rows AS row
CALL (row) {
  MERGE (former:FormerId {id: row[0]})
  SET former.name = row[0], former.person = row[1]
  WITH former WHERE former.person IS NULL
  DELETE former
} IN TRANSACTIONS OF 10000 ROWS
