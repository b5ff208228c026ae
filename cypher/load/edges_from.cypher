// The edges of a load's types that leave some nodes. Each is [element id, the ends to look at, or null for all].
// An edge to a node of the user's own is not a load's.
// Columns: edges ([element id, start, type, end, properties])
// :params {batch: {nodes: []}}
CYPHER 5
UNWIND $batch.nodes AS node
MATCH (a) WHERE elementId(a) = node[0]
WITH a, node, COLLECT { UNWIND node[1] AS end MATCH (b) WHERE elementId(b) = end RETURN b } AS ends
MATCH (a)-[r:WROTE|PUBLISHED_IN|PUBLISHES_IN|HAS_SECTION|AFFILIATED_WITH|COAUTHOR|USES|OCCURS_IN|PART_OF
          |MENTIONED_ON|AT|UNDER|FOUND_UNDER]->(b)
WHERE CASE WHEN node[1] IS NULL THEN b._row IS NOT NULL ELSE b IN ends END
RETURN collect([elementId(r), node[0], type(r), elementId(b), properties(r)]) AS edges
