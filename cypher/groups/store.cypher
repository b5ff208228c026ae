// Add members to a draft: a Group that has only an id, until groups/switch gives it the rest.
// A member is [element id, centrality, rank].
// :params {method: 'consensus', drafts: [{number: 1, members: [['4:a:0', 1.0, 1]]}]}
CYPHER 5
UNWIND $drafts AS draft
MERGE (group:Group {id: 'draft-' + draft.number})
WITH group, draft
UNWIND draft.members AS member
MATCH (item) WHERE elementId(item) = member[0]
CREATE (item)-[:IN_GROUP {method: $method, centrality: member[1], rank: member[2]}]->(group)
