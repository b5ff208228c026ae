// d(p) of exact_corrections.cypher, where each node keeps only its most similar nodes and itself.
// Columns: corrections
// :params {members: [[0, 1]], kept: [{nodes: [0], scores: [1.0]}, {nodes: [1], scores: [1.0]}], decay: 0.8}
CYPHER 5
UNWIND $members AS link
CALL (link) {
  UNWIND link AS member
  WITH $kept[member].nodes AS nodes, $kept[member].scores AS scores
  RETURN sum(reduce(sum = 0.0, n IN range(0, size(nodes) - 1) |
                    CASE WHEN any(other IN link WHERE other = nodes[n]) THEN sum + scores[n] ELSE sum END)) AS total
}
RETURN collect(1 - $decay * total / size(link) ^ 2) AS corrections
