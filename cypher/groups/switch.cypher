// Make the drafts the groups of one kind, and leave the earlier ones for groups/sweep.
// :params {of: 'person', method: 'consensus', groups: [{number: 1, name: 'parsing', size: 1, central: ['Ada'], venues: ['ACL']}]}
CYPHER 5
CALL () {
  MATCH (earlier:Group {of: $of})
  SET earlier = {id: 'earlier-' + earlier.id}
}
UNWIND $groups AS found
MATCH (group:Group {id: 'draft-' + found.number})
SET group = found {.*, id: $of + '-' + found.number, of: $of, method: $method, terms: split(found.name, ', ')}
