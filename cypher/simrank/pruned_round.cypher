// The round of exact_round.cypher, where each node keeps only its $keep most similar people and 3 venues.
// The partial sums U(a, j) = Σ T(a, i) S(i, j) are cut in the same way, and then passed on to the nodes
// most likely to step onto j. A venue has too many people for that: it only puts its closest ones
// forward, and everyone who was reached looks up their own share of it.
// Columns: nodes, each with kept (for the next round), best (its $top candidates), twins (the score of
// two of its copies) and total (of those scores). One row in all, as the driver is slow for each.
// :params {nodes: [0], links: [[0], [0]], members: [[0, 1]], copies: [1, 1], out: [{nodes: [0, 1], weights: [0.5, 0.5]}], back: [{nodes: [0, 1], weights: [0.5, 0.5]}, {nodes: [0, 1], weights: [0.5, 0.5]}], venues: [{}, {}], kept: [{nodes: [0], scores: [1.0]}, {nodes: [1], scores: [1.0]}], corrections: [0.6], firstVenue: 2, isCandidate: [true, true], keep: 10, top: 20, decay: 0.8}
CYPHER 5
UNWIND range(0, size($nodes) - 1) AS place
WITH $nodes[place] AS node, place
CALL (place) {
  UNWIND range(0, size($out[place].nodes) - 1) AS step
  WITH $kept[$out[place].nodes[step]] AS kept, $out[place].weights[step] AS weight
  WITH kept.nodes AS nodes, kept.scores AS scores, weight
  UNWIND range(0, size(nodes) - 1) AS n
  WITH nodes[n] AS via, sum(weight * scores[n]) AS partial
  ORDER BY partial DESC, via
  RETURN collect([via, partial]) AS partials
}
WITH node, partials, [pair IN partials WHERE pair[0] >= $firstVenue][..3] AS venues
WITH node, [pair IN venues | [toString(pair[0]), pair[1]]] AS venues,
     // Two venues are alike through a great many people, so nothing is cut when venues are asked for.
     CASE WHEN node >= $firstVenue AND $isCandidate[node] THEN partials
          ELSE [pair IN partials WHERE pair[0] < $firstVenue][..$keep] + venues END AS partials
CALL (node, partials, venues) {
  CALL (node, partials) {
    UNWIND partials AS pair
    WITH $back[pair[0]].nodes AS nodes, $back[pair[0]].weights AS weights,
         $decay * pair[1] AS partial, pair[0] < $firstVenue AS viaPerson
    UNWIND range(0, size(nodes) - 1) AS n
    RETURN nodes[n] AS other,
           CASE WHEN viaPerson OR nodes[n] >= $firstVenue THEN partial * weights[n] ELSE 0.0 END AS part
    UNION ALL
    UNWIND $links[node] AS link
    UNWIND $members[link] AS other
    RETURN other, $corrections[link] / size($links[node]) / size($links[other]) AS part
  }
  WITH other, sum(part) AS reached
  WITH other, $decay * CASE WHEN other >= $firstVenue THEN reached ELSE
         reduce(sum = reached, venue IN venues | sum + $decay * venue[1] * coalesce($venues[other][venue[0]], 0.0))
       END AS score
  ORDER BY score DESC, other
  RETURN collect(other) AS others, collect(score) AS scores, max(CASE other WHEN node THEN score END) AS twins
}
WITH node, others, scores, twins, [n IN range(0, size(others) - 1) WHERE others[n] <> node] AS places
WITH node, others, scores, (1 + ($copies[node] - 1) * twins) / $copies[node] AS itself, twins,
     [n IN places WHERE others[n] < $firstVenue][..$keep] + [n IN places WHERE others[n] >= $firstVenue][..3] AS kept,
     [n IN places WHERE $isCandidate[others[n]]][..$top] AS best
RETURN collect({
  node: node,
  kept: {nodes: [node] + [n IN kept | others[n]], scores: [itself] + [n IN kept | scores[n]]},
  best: {nodes: [n IN best | others[n]], scores: [n IN best | scores[n]]},
  twins: twins,
  total: reduce(sum = twins, n IN best | sum + scores[n])
}) AS nodes
