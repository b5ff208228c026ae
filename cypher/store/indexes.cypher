// Every index, those behind uniqueness constraints included.
// Columns: name, labels
CYPHER 5
SHOW INDEXES YIELD name, labelsOrTypes, entityType
RETURN name, CASE entityType WHEN 'NODE' THEN labelsOrTypes END AS labels
