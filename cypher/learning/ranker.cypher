// The learned ranker, if `experts` is to use one.
// Columns: features, weights, intercept
CYPHER 5
MATCH (ranker:Ranker {id: 'experts', in_use: true})
RETURN ranker.features AS features, ranker.weights AS weights, ranker.intercept AS intercept
