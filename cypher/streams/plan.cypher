// Put the stream in order and cut it into blocks of $size documents.
// Dated documents come first, by date and id. Undated posts follow in the order of their files.
// A block's `nodes` serve the pass that follows, and are not trusted after a load.
// Columns: number, digest (of what the block held when it was last clustered), has_snapshot
// :params {size: 1000}
CYPHER 5
CALL () {
  MATCH (document:Post|Publication)
  WITH document, document.date AS date WHERE date IS NOT NULL
  WITH document ORDER BY date, document.id, document:Post
  RETURN collect(document) AS dated
}
CALL () {
  MATCH (post:Post) WHERE post.date IS NULL
  WITH post, post.sources[0] AS source ORDER BY post.position, post.id
  WITH source, collect(post) AS posts
  WITH posts ORDER BY posts[0].id
  UNWIND posts AS post
  RETURN collect(post) AS undated
}
WITH dated + undated AS stream
UNWIND range(0, size(stream) - 1, $size) AS start
WITH start / $size AS number, stream[start..start + $size] AS documents WHERE documents <> []
CALL (number, documents) {
  MERGE (block:StreamBlock {id: toString(number)})
  SET block.name = 'Block ' + number, block.number = number,
      block.nodes = [document IN documents | elementId(document)]
  RETURN block
} IN TRANSACTIONS OF 50 ROWS
RETURN number, block.digest AS digest, block.has_snapshot AS has_snapshot
ORDER BY number
