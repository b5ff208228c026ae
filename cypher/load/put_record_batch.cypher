// :params {source: '0123456789ab', number: 0, data: ''}
CYPHER 5
MERGE (batch:RecordBatch {id: $source + '/' + $number})
SET batch.name = batch.id, batch.source = $source, batch.number = $number, batch.data = $data
