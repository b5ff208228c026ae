// Add SIMILAR edges to the run after the current one. Each list is best first.
// :params {name: 'simrank/person', method: 'pruned', lists: [{node: '4:a:0', others: ['4:a:1'], scores: [0.4]}]}
CYPHER 5
MERGE (result:Computed {id: $name})
WITH coalesce(result.run, 0) + 1 AS run
UNWIND $lists AS list
MATCH (item) WHERE elementId(item) = list.node
UNWIND range(0, size(list.others) - 1) AS n
MATCH (other) WHERE elementId(other) = list.others[n]
CREATE (item)-[:SIMILAR {method: $method, score: list.scores[n], rank: n + 1, run: run}]->(other)
