// What was loaded.
// Columns: id, name, named, content, file, format, records
CYPHER 5
MATCH (source:Source) WHERE source.content IS NOT NULL
RETURN source.id AS id, source.name AS name, source.named AS named, source.content AS content,
       source.file AS file, source.format AS format, source.records AS records
ORDER BY name, id
