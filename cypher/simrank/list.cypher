// The stored SimRank result: for each person or venue, the most similar others, best first.
// Columns: id, name, others (each an id, a name and a score)
// :params {name: 'simrank/person', of: 'person'}
CYPHER 5
MATCH (marker:CkgMarker {id: 'graph'}) WHERE date(marker.unfinished) IS NULL
MATCH (result:Computed {id: $name})
CALL () {
  MATCH (item:Person) WHERE $of = 'person' RETURN item
  UNION ALL
  MATCH (item:Venue) WHERE $of = 'venue' RETURN item
}
WITH item, result.run AS run ORDER BY item.id
RETURN item.id AS id, item.name AS name,
       COLLECT {
         MATCH (item)-[similar:SIMILAR]->(other) WHERE similar.run = run
         RETURN [other.id, other.name, similar.score] ORDER BY similar.rank
       } AS others
