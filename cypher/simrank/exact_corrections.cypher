// What a link lacks to be fully similar to itself, given the similarities S of its members:
//   d(p) = 1 − C × mean of S(i, j) over i and j in p.
// With it, a round needs no similarities between links. steps.cypher explains the other parameters.
// Columns: corrections
// :params {members: [[0, 1]], sizes: [2], copies: [1, 1], similarity: [[1.0, 0.0], [0.0, 1.0]], decay: 0.8}
CYPHER 5
RETURN [link IN range(0, size($members) - 1) |
  1 - $decay * reduce(total = 0.0, i IN $members[link] |
                      reduce(sum = total, j IN $members[link] | sum + $copies[i] * $copies[j] * $similarity[i][j]))
      / $sizes[link] ^ 2
] AS corrections
