// Two iterations of SimRank, from nodes to links and back, for every pair:
//   S'(a, b) = C² Σ T(a, i) S(i, j) T(b, j)  +  C Σ over shared links p of d(p) / (|a| |b|).
// The inner sum over i is taken once for each a. S is symmetric, so only b ≤ a is returned. S'(a, a) is the
// score of two copies of a; `itself`, the mean over all pairs of its copies, is S(a, a) in the next round.
// T comes from steps.cypher and d from exact_corrections.cypher.
// Columns: nodes, each with scores and itself
// :params {nodes: [1], links: [[0], [0]], members: [[0, 1]], copies: [1, 1], out: [{nodes: [0, 1], weights: [0.5, 0.5]}, {nodes: [0, 1], weights: [0.5, 0.5]}], similarity: [[1.0, 0.0], [0.0, 1.0]], corrections: [0.6], decay: 0.8}
CYPHER 5
WITH [out IN $out | [n IN range(0, size(out.nodes) - 1) | [out.nodes[n], out.weights[n]]]] AS steps
UNWIND $nodes AS node
WITH steps, node, [step IN steps[node] | [$similarity[step[0]], step[1]]] AS rows
WITH steps, node,
     [j IN range(0, size(steps) - 1) | reduce(sum = 0.0, row IN rows | sum + row[0][j] * row[1])] AS partial
CALL (node) {
  UNWIND $links[node] AS link
  UNWIND [member IN $members[link] WHERE member <= node] AS other
  WITH other, sum($corrections[link] / size($links[node]) / size($links[other])) AS direct
  ORDER BY other
  RETURN collect([other, direct]) AS shared
}
WITH node, shared,
     [theirs IN steps[..node + 1] | $decay ^ 2 * reduce(sum = 0.0, step IN theirs | sum + partial[step[0]] * step[1])]
       AS indirect
// Few pairs share a link, so their part is spliced in. The last of them is the node itself.
CALL (shared, indirect) {
  UNWIND range(0, size(shared) - 1) AS n
  WITH CASE n WHEN 0 THEN 0 ELSE shared[n - 1][0] + 1 END AS start, shared[n][0] AS other, shared[n][1] AS direct
  UNWIND indirect[start..other] + (indirect[other] + $decay * direct) AS score
  RETURN collect(score) AS scores
}
RETURN collect({node: node, scores: scores, itself: (1 + ($copies[node] - 1) * scores[node]) / $copies[node]}) AS nodes
