// Label one method's ties: the five words with the highest TF-IDF, summed over the pages behind each.
// :params {method: 'combined'}
CYPHER 5
MATCH (:Person)-[tie:TIED_TO {method: $method}]->()
CALL (tie) {
  SET tie.labels = COLLECT {
    UNWIND tie.pages AS url
    MATCH (page:Page {id: url})
    WITH page.keywords AS words, page.weights AS weights
    UNWIND range(0, coalesce(size(words), 0) - 1) AS place
    WITH words[place] AS word, round(sum(weights[place]), 3) AS weight
    RETURN word ORDER BY weight DESC, word LIMIT 5
  }
} IN TRANSACTIONS OF 20000 ROWS
