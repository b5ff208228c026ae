// One step down a stored SimTree: the children of a branch, and the sibling that each is most like.
// The root's id is its kind, such as 'person'.
// Columns: id, name, size, ratio, closest, parent
// :params {branch: 'person'}
CYPHER 5
MATCH (marker:CkgMarker {id: 'graph'}) WHERE date(marker.unfinished) IS NULL
MATCH (parent:Branch {id: $branch})<-[edge:IN_BRANCH]-(child)
RETURN child.id AS id, child.name AS name, CASE WHEN child:Branch THEN child.size ELSE 1 END AS size,
       edge.ratio AS ratio,
       COLLECT { MATCH (child)-[tie:SIBLING]-(other) RETURN other.id ORDER BY tie.score DESC, other.id }[0] AS closest,
       parent.id AS parent
ORDER BY size DESC, id
