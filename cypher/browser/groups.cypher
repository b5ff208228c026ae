// Groups: the largest eight, and their most central members.
// Follows: groups/members; of = 'person'; top = 3
// Columns: label, central, drawing
// :params {id: 'dan-jurafsky', name: 'Dan Jurafsky', group: 1, label: 'parsing'}
CYPHER 5
OPTIONAL CALL () { RETURN $id AS id, $name AS name, $group AS group, $label AS label }
WITH group, label, collect(id) AS ids, collect(name) AS central ORDER BY group LIMIT 8
RETURN coalesce(label, 'No groups are stored. Run "ckg groups" in a terminal, then this again.') AS label, central,
       COLLECT { MATCH path = (person:Person)-[:IN_GROUP]->(:Group {of: 'person'}) WHERE person.id IN ids RETURN path } AS drawing
