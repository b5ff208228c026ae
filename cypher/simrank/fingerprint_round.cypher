// More walks for the estimate of Fogaras and Rácz (2005): S(a, b) is the mean of C^t, where t is the step
// at which walks from a and b first meet. Walks are coupled: at one step all who stand on a node leave it
// the same way, so those who have met travel on as one party. A walk is one list of $salts, a number a step.
// Nodes and links share one numbering in $neighbours. $known is what earlier rounds added, of $walks in all.
// A meeting of more than $crowd walkers is not counted: its cost is quadratic and it tells none apart.
// Columns: node, known (the $keep best candidates)
// :params {items: [0, 1], neighbours: [[2], [2], [0, 1]], salts: [[7, 11]], known: [{nodes: [], scores: []}, {nodes: [], scores: []}], walks: 1, isCandidate: [true, true], crowd: 100, keep: 40, decay: 0.8}
CYPHER 5
CALL () {
  UNWIND $salts AS salts
  CALL (salts) {
    UNWIND $items AS node
    WITH node, reduce(path = [node], salt IN salts | path + [
           hash IN [(path[-1] * 1103515245 + salt) % 2147483647] |
           $neighbours[path[-1]][hash * hash % 2147483647 % size($neighbours[path[-1]])]
         ]) AS path
    UNWIND range(1, size(salts)) AS step
    WITH step, path[step] AS place, path[step - 1] AS origin, collect(node) AS party
    WITH step, place, collect(party) AS parties, sum(size(party)) AS walkers
    WHERE size(parties) > 1 AND walkers <= $crowd
    UNWIND parties AS party
    WITH party, $decay ^ step AS worth,
         reduce(met = [], other IN parties | CASE WHEN other[0] = party[0] THEN met ELSE met + other END) AS met
    WITH party, [worth, [other IN met WHERE $isCandidate[other]]] AS meeting
    UNWIND party AS node
    RETURN node, meeting
  }
  RETURN node, collect(meeting) AS meetings
}
CALL (node, meetings) {
  CALL (node, meetings) {
    UNWIND meetings AS meeting
    UNWIND meeting[1] AS other
    RETURN other, meeting[0] / $walks AS part
    UNION ALL
    UNWIND range(0, size($known[node].nodes) - 1) AS n
    RETURN $known[node].nodes[n] AS other, $known[node].scores[n] AS part
  }
  WITH other, sum(part) AS score
  ORDER BY score DESC, other
  LIMIT $keep
  RETURN {nodes: collect(other), scores: collect(score)} AS known
}
RETURN node, known
