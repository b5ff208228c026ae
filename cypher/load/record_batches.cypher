// A source's records, as Zstandard-compressed MessagePack.
// Columns: data
// :params {source: '0123456789ab'}
CYPHER 5
MATCH (batch:RecordBatch {source: $source})
WITH batch ORDER BY batch.number
RETURN batch.data AS data
