// What a link lacks to be fully similar to itself, given the similarities S of its members:
//   d(p) = 1 − C × mean of S(i, j) over i and j in p.
// With it, a round needs no similarities between links.
// Columns: corrections
// :params {members: [[0, 1]], similarity: [[1.0, 0.0], [0.0, 1.0]], decay: 0.8}
CYPHER 5
RETURN [link IN $members |
  1 - $decay * reduce(total = 0.0, i IN link | reduce(sum = total, j IN link | sum + $similarity[i][j]))
      / size(link) ^ 2
] AS corrections
