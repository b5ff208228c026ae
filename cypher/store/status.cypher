// How much the graph holds.
// Columns: one for each thing counted
CYPHER 5
MATCH (marker:CkgMarker {id: 'graph'}) WHERE date(marker.unfinished) IS NULL
CALL () { MATCH (n:Person) RETURN count(n) AS people }
CALL () { MATCH (n:Publication) RETURN count(n) AS publications }
CALL () { MATCH (:Person)-[r:COAUTHOR]->() RETURN count(r) AS coauthor_pairs }
CALL () { MATCH (n:Term) RETURN count(n) AS terms }
CALL () { MATCH (n:Venue) RETURN count(n) AS venues }
CALL () { MATCH (n:Organization) RETURN count(n) AS organizations }
CALL () { MATCH (n:Section) RETURN count(n) AS sections }
CALL () { MATCH (n:Page) RETURN count(n) AS pages }
CALL () { MATCH (n:Post) RETURN count(n) AS posts }
CALL () { MATCH (n:Source) RETURN count(n) AS sources }
CALL () { MATCH (n:Decision) RETURN count(n) AS decisions }
RETURN people, publications, coauthor_pairs, terms, venues, organizations, sections, pages, posts, sources, decisions
