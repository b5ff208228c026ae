// Drop the groups of one kind.
// :params {of: 'person'}
CYPHER 5
MATCH (group:Group {of: $of})
DETACH DELETE group
