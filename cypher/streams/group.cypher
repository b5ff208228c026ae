// The stored groups, other than those of terms, that have this id or number.
// Columns: id
// :params {typed: '3'}
CYPHER 5
MATCH (group:Group) WHERE group.of <> 'term' AND $typed IN [group.id, toString(group.number)]
RETURN group.id AS id
ORDER BY id
