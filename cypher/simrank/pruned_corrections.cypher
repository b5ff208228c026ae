// d(p) of exact_corrections.cypher for some links, where a node keeps only itself and its most similar nodes.
// Columns: corrections
// :params {links: [0], members: [[0, 1]], sizes: [2], copies: [1, 1], kept: [{nodes: [0], scores: [1.0]}, {nodes: [1], scores: [1.0]}], decay: 0.8}
CYPHER 5
UNWIND $links AS link
CALL (link) {
  WITH $members[link] AS members
  UNWIND members AS member
  WITH members, $copies[member] AS copies, $kept[member].nodes AS nodes, $kept[member].scores AS scores
  RETURN sum(copies * reduce(sum = 0.0, n IN range(0, size(nodes) - 1) |
                             CASE WHEN nodes[n] IN members THEN sum + $copies[nodes[n]] * scores[n] ELSE sum END)) AS total
}
RETURN collect(1 - $decay * total / $sizes[link] ^ 2) AS corrections
