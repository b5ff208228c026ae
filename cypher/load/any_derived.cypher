// A row if anything is stored that a statement in invalidate/ would drop. One plan is made sooner than all of theirs.
// Columns: found
CYPHER 5
MATCH (:Computed|Group|Branch|Topic) RETURN true AS found LIMIT 1
UNION ALL
MATCH ()-[:SIMILAR|TIED_TO]->() RETURN true AS found LIMIT 1
