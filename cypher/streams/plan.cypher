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
  RETURN null AS first, collect(document) AS part
  UNION ALL
  MATCH (post:Post) WHERE post.date IS NULL
  WITH post, post.sources[0] AS source ORDER BY post.position, post.id
  WITH source, collect(post) AS part
  RETURN part[0].id AS first, part
}
WITH part ORDER BY first IS NOT NULL, first
UNWIND part AS document
WITH collect(document) AS stream
// Grouping, not slicing: the server would count the whole stream's memory once for every slice.
UNWIND range(0, size(stream) - 1) AS place
WITH place / $size AS number, collect(stream[place]) AS documents
CALL (number, documents) {
  MERGE (block:StreamBlock {id: toString(number)})
  SET block.name = 'Block ' + number, block.number = number,
      block.nodes = [document IN documents | elementId(document)]
  RETURN block
} IN TRANSACTIONS OF 50 ROWS
RETURN number, block.digest AS digest, block.has_snapshot AS has_snapshot
ORDER BY number
