// Create groups and their IN_GROUP edges. Each group lists its members, the most central first.
// :params {of: 'person', method: 'consensus', groups: [{number: 1, name: 'parsing', central: ['Ada'], venues: ['ACL'], nodes: ['4:a:0'], centralities: [1.0]}]}
CYPHER 5
UNWIND $groups AS found
CREATE (group:Group {
  id: $of + '-' + found.number, of: $of, method: $method, number: found.number, name: found.name,
  size: size(found.nodes), terms: split(found.name, ', '), central: found.central, venues: found.venues
})
WITH group, found
UNWIND range(0, size(found.nodes) - 1) AS n
MATCH (item) WHERE elementId(item) = found.nodes[n]
CREATE (item)-[:IN_GROUP {method: $method, centrality: found.centralities[n], rank: n + 1}]->(group)
