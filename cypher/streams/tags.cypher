// The tags that posts have.
// Columns: tag
CYPHER 5
MATCH (post:Post) WHERE post.tag IS NOT NULL
WITH toLower(post.tag) AS folded, min(post.tag) AS tag
RETURN tag
ORDER BY tag
