// Two iterations of SimRank, from nodes to links and back, for every pair:
//   S'(a, b) = C² Σ T(a, i) S(i, j) T(b, j)  +  C Σ over shared links p of d(p) / (|a| |b|).
// The inner sum over i is taken once for each a. S is symmetric, so only b < a is returned.
// T comes from steps.cypher and d from exact_corrections.cypher.
// Columns: node, scores
// :params {nodes: [1], links: [[0], [0]], members: [[0, 1]], out: [{nodes: [0, 1], weights: [0.5, 0.5]}, {nodes: [0, 1], weights: [0.5, 0.5]}], similarity: [[1.0, 0.0], [0.0, 1.0]], corrections: [0.6], decay: 0.8}
CYPHER 5
UNWIND $nodes AS node
CALL (node) {
  WITH $out[node] AS out
  WITH [n IN range(0, size(out.nodes) - 1) | $similarity[out.nodes[n]]] AS rows, out.weights AS weights,
       range(0, size(out.nodes) - 1) AS places
  UNWIND range(0, size($out) - 1) AS j
  RETURN collect(reduce(sum = 0.0, n IN places | sum + weights[n] * rows[n][j])) AS partial
}
CALL (node, partial) {
  CALL (node, partial) {
    UNWIND range(0, node - 1) AS other
    WITH other, $out[other].nodes AS via, $out[other].weights AS weights
    RETURN other,
           $decay * reduce(sum = 0.0, n IN range(0, size(via) - 1) | sum + weights[n] * partial[via[n]]) AS part
    UNION ALL
    UNWIND $links[node] AS link
    UNWIND [member IN $members[link] WHERE member < node] AS other
    RETURN other, $corrections[link] / size($links[node]) / size($links[other]) AS part
  }
  WITH other, $decay * sum(part) AS score
  ORDER BY other
  RETURN collect(score) AS scores
}
RETURN node, scores
