// Where a walk that goes from a node to one of its links, and on to a member of that link, can end:
//   T(a, i) = Σ over the links p of both a and i of 1 / (|a| |p|).
// Nodes (people, then venues from $firstVenue on) and links (publications, terms) are numbered from 0.
// `out` is T(a, ·) in full. `back` is T(·, a), cut to the $breadth strongest candidates, as many other
// people and a few other venues. `venues` is T(a, v) again, by venue, for look-up.
// Columns: node, out, back, venues
// :params {nodes: [0, 1, 2], links: [[0], [0], [0]], members: [[0, 1, 2]], firstVenue: 2, isCandidate: [true, true, false], breadth: 20}
CYPHER 5
UNWIND $nodes AS node
CALL (node) {
  UNWIND $links[node] AS link
  UNWIND $members[link] AS other
  WITH other, sum(1.0 / size($members[link])) AS shared
  WITH other, shared / size($links[node]) AS out, shared / size($links[other]) AS back
  ORDER BY back DESC, other
  RETURN collect(other) AS others, collect(out) AS outs, collect(back) AS backs
}
WITH node, others, outs, backs, range(0, size(others) - 1) AS places
WITH node, others, outs, backs,
     [n IN places WHERE others[n] >= $firstVenue] AS venues,
     [n IN places WHERE $isCandidate[others[n]]][..$breadth]
       + [n IN places WHERE NOT $isCandidate[others[n]] AND others[n] < $firstVenue][..$breadth]
       + [n IN places WHERE NOT $isCandidate[others[n]] AND others[n] >= $firstVenue][..3] AS strongest
RETURN node,
       {nodes: others, weights: outs} AS out,
       {nodes: [n IN strongest | others[n]], weights: [n IN strongest | backs[n]]} AS back,
       [n IN venues | [toString(others[n]), outs[n]]] AS venues
