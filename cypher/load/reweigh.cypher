// Set what people hold for `similar`. One whose digest is not the expected one is left as they are.
// :params {batch: {ids: ['dan-jurafsky'], were: [1], rows: [{_row: 2, signature: 't0123abcd2'}]}}
CYPHER 5
UNWIND range(0, size($batch.ids) - 1) AS i
MATCH (person:Person {id: $batch.ids[i]}) WHERE person._row = $batch.were[i]
SET person += $batch.rows[i]
