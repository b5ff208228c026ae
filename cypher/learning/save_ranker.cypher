// Replace the learned ranker.
// :params {ranker: {features: ['score'], weights: [1.0], intercept: 0.0, in_use: true}}
CYPHER 5
MERGE (ranker:Ranker {id: 'experts'})
SET ranker = $ranker, ranker.id = 'experts', ranker.name = 'Learned ranker for experts'
