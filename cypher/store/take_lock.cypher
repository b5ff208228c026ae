// Never committed: the uniqueness constraint makes a second writer wait for this transaction to end.
CYPHER 5
CREATE (:CkgMarker {id: 'writer'})
