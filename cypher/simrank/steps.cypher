// Where a walk that goes from a node to one of its links, and on to a member of that link, can end:
//   T(a, i) = copies of i × Σ over the links p of both a and i of 1 / (|a| |p|).
// Nodes (people, then venues from $firstVenue on) and links (publications, terms) are numbered from 0.
// A node stands for all its $copies, who have the very same links; $sizes counts them in each link.
// `out` is T(a, ·) in full. `back` is T(·, a), cut to the $breadth strongest candidates, as many other
// people and a few other venues. `venues` is T(a, v) again, by venue, for look-up.
// Columns: nodes, each with out, back and venues
// :params {nodes: [0, 1], links: [[0], [0]], members: [[0, 1]], sizes: [3], copies: [2, 1], firstVenue: 1, isCandidate: [true, false], breadth: 20}
CYPHER 5
UNWIND $nodes AS node
CALL (node) {
  UNWIND $links[node] AS link
  WITH $members[link] AS members, 1.0 / $sizes[link] AS share
  UNWIND members AS other
  WITH other, sum(share) AS shared
  WITH other, shared * $copies[other] / size($links[node]) AS out, shared * $copies[node] / size($links[other]) AS back
  ORDER BY back DESC, other
  RETURN {nodes: collect(other), weights: collect(out)} AS out,
         collect(CASE WHEN other >= $firstVenue THEN [toString(other), out] END) AS venues,
         collect(CASE WHEN $isCandidate[other] THEN [other, back] END)[..$breadth]
           + collect(CASE WHEN NOT $isCandidate[other] AND other < $firstVenue THEN [other, back] END)[..$breadth]
           + collect(CASE WHEN NOT $isCandidate[other] AND other >= $firstVenue THEN [other, back] END)[..3] AS back
}
RETURN collect({
  node: node, out: out, venues: venues, back: {nodes: [pair IN back | pair[0]], weights: [pair IN back | pair[1]]}
}) AS nodes
