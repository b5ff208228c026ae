// Let questions be answered again. They find the stop words here, so that Browser needs no Python.
// :params {batch: {revision: '0123456789ab', stop_words: ['the']}}
CYPHER 5
MATCH (marker:CkgMarker {id: 'graph'})
SET marker.revision = $batch.revision, marker.unfinished = null, marker.stop_words = $batch.stop_words
