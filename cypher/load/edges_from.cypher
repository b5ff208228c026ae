// The edges of a load's types that leave each node.
// Columns: start, edges ([element id, type, end, properties])
// :params {nodes: []}
CYPHER 5
UNWIND $nodes AS start
MATCH (a) WHERE elementId(a) = start
RETURN start, [
  (a)-[r:WROTE|PUBLISHED_IN|PUBLISHES_IN|HAS_SECTION|AFFILIATED_WITH|COAUTHOR|USES|OCCURS_IN|PART_OF
       |MENTIONED_ON|AT|UNDER|FOUND_UNDER]->(b) | [elementId(r), type(r), elementId(b), properties(r)]
] AS edges
