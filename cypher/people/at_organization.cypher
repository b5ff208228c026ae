// People with an affiliation that has these folded words, one after the other.
// Columns: id
// :params {words: 'stanford university'}
CYPHER 5
MATCH (person:Person)-[at:AFFILIATED_WITH]->(:Organization)
WHERE at.words CONTAINS ' ' + $words + ' '
RETURN DISTINCT person.id AS id
