// :params {batch: {source: '0123456789ab', number: 0, data: ''}}
CYPHER 5
MERGE (batch:RecordBatch {id: $batch.source + '/' + $batch.number})
SET batch.name = batch.id, batch.source = $batch.source, batch.number = $batch.number, batch.data = $batch.data
