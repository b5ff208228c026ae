// A found network against a true one. Edges have no direction; repeats and loops do not count.
// jaccard = both / (found + true - both); precision = both / found; recall = both / true; f is their harmonic mean.
// average_precision is the mean, over the true edges, of the precision among found edges at least as strong.
// Columns: measure, value
// :params {found: [['a', 'b', 0.9], ['a', 'c', 0.2]], truth: [['b', 'a'], ['b', 'c']]}
CYPHER 5
CALL () {
  UNWIND $found AS edge
  RETURN edge[0] AS a, edge[1] AS b, edge[2] AS strength, 0 AS correct
  UNION ALL
  UNWIND $truth AS edge
  RETURN edge[0] AS a, edge[1] AS b, null AS strength, 1 AS correct
}
WITH CASE WHEN a < b THEN [a, b] ELSE [b, a] END AS pair, strength, correct WHERE a <> b
WITH pair, max(strength) AS strength, max(correct) AS correct
WITH strength, count(*) AS edges, sum(correct) AS correct ORDER BY strength DESC
WITH sum(correct) AS truth, collect(CASE WHEN strength IS NOT NULL THEN [edges, correct] END) AS levels
WITH truth, reduce(so_far = {found: 0, both: 0, area: 0.0}, level IN levels | {
       found: so_far.found + level[0],
       both: so_far.both + level[1],
       area: so_far.area + level[1] * toFloat(so_far.both + level[1]) / (so_far.found + level[0])
     }) AS sums
WITH truth, sums.found AS found, sums.both AS both, sums.area AS area
UNWIND [
  ['jaccard', both, found + truth - both],
  ['precision', both, found],
  ['recall', both, truth],
  ['f', 2 * both, found + truth],
  ['average_precision', area, truth],
  ['found_edges', found, 1],
  ['true_edges', truth, 1],
  ['shared_edges', both, 1]
] AS ratio
RETURN ratio[0] AS measure, CASE ratio[2] WHEN 0 THEN 0.0 ELSE toFloat(ratio[1]) / ratio[2] END AS value
