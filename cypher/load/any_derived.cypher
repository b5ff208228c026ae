// Whether anything is stored that a statement in invalidate/ would drop. This is planned sooner than all of those.
// Columns: found
CYPHER 5
RETURN EXISTS { (:Computed|Group|Branch|Topic) } OR EXISTS { ()-[:SIMILAR|TIED_TO]->() } AS found
