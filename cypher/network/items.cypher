// The people, venues, terms or posts that have these ids. `node` finds one again, whatever its label.
// Columns (many rows): id, name, node
// :params {of: 'venue', ids: ['ACL']}
CYPHER 5
CALL () {
  UNWIND CASE $of WHEN 'person' THEN $ids END AS id MATCH (item:Person {id: id}) RETURN item
  UNION ALL
  UNWIND CASE $of WHEN 'venue' THEN $ids END AS id MATCH (item:Venue {id: id}) RETURN item
  UNION ALL
  UNWIND CASE $of WHEN 'term' THEN $ids END AS id MATCH (item:Term {id: id}) RETURN item
  UNION ALL
  UNWIND CASE $of WHEN 'post' THEN $ids END AS id MATCH (item:Post {id: id}) RETURN item
}
RETURN item.id AS id, item.name AS name, elementId(item) AS node
