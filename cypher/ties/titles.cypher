// The titles that label association rule ties.
// Columns: ids, titles
CYPHER 5
MATCH (paper:Publication)
RETURN collect(paper.id) AS ids, collect(coalesce(paper.title, '')) AS titles
