// Set what people hold for `similar`. One whose digest is not the expected one is left for a full comparison.
// :params {batch: {were: [1], rows: [{id: 'dan-jurafsky', _row: 2, signature: 't0123abcd2'}]}}
CYPHER 5
UNWIND range(0, size($batch.rows) - 1) AS i
WITH $batch.rows[i] AS row, $batch.were[i] AS was
MATCH (person:Person {id: row.id}) WHERE person._row = was
SET person += row
