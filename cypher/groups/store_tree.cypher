// Create a SimTree: its branches, each one's edge to its parent and its siblings, and the leaves' edges.
// :params {of: 'person', branches: [{id: 'person', name: 'parsing', level: 1, size: 1}], leaves: [['4:a:0', 'person', 1.0]]}
CYPHER 5
CALL () {
  UNWIND $branches AS found
  CREATE (:Branch {id: found.id, of: $of, name: found.name, level: found.level, size: found.size})
}
CALL () {
  UNWIND $branches AS found
  MATCH (branch:Branch {id: found.id})
  MATCH (parent:Branch {id: found.parent})
  CREATE (branch)-[:IN_BRANCH {ratio: found.ratio}]->(parent)
  WITH branch, found
  UNWIND found.siblings AS pair
  MATCH (sibling:Branch {id: pair[0]})
  CREATE (branch)-[:SIBLING {score: pair[1]}]->(sibling)
}
CALL () {
  UNWIND $leaves AS leaf
  MATCH (item) WHERE elementId(item) = leaf[0]
  MATCH (parent:Branch {id: leaf[1]})
  CREATE (item)-[:IN_BRANCH {ratio: leaf[2]}]->(parent)
}
