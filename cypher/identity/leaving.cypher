// What the people who are about to be deleted can be traced by: their mentions' ids, and where they are printed.
// Columns: id, traces
// :params {nodes: []}
CYPHER 5
UNWIND $nodes AS node
MATCH (person) WHERE elementId(person) = node
RETURN person.id AS id,
       coalesce(person.profile_mentions, []) + coalesce(person.aliases, []) + COLLECT {
         MATCH (person)-[wrote:WROTE]->(paper)
         UNWIND split(wrote.mention, ' ') + (wrote.name + ' @' + paper.id) AS trace
         RETURN trace
       } AS traces
