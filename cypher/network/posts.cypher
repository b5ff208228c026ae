// The posts of a period, or those of them in $among, in the shape of documents.cypher.
// Columns: id, publication, people, venue, title, text
// :params {among: null, since: '2020', until: null}
CYPHER 5
MATCH (post:Post)
WHERE ($among IS NULL OR post.id IN $among)
  AND ($since IS NULL OR post.date >= left($since, size(post.date)))
  AND ($until IS NULL OR left(post.date, size($until)) <= $until)
RETURN post.id AS id, false AS publication, [] AS people, null AS venue, post.title AS title, post.text AS text
ORDER BY id
