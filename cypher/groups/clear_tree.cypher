// Drop the SimTree of one kind.
// :params {of: 'person'}
CYPHER 5
MATCH (branch:Branch {of: $of})
DETACH DELETE branch
