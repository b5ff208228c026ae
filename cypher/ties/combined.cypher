// Store the ties that pages support. Publications and profiles play no part. For a page with n people:
//   it names both                           1 / sqrt(n - 1), or 3 / sqrt(n - 1) if either is in its title
//   both are in one list of names on it     3 / sqrt(n - 1) more, or 6 / sqrt(n - 1) if it cites publications
//   it was found for both, but names fewer  a hint of 1 / sqrt(n - 1)
// A folder with n people and a page of each is a hint of 1 / (n - 1). A host or a top folder is none.
// Past $page_limit people only a page's lists count, and past $folder_limit a folder does not.
// evidence = the sum of the weights + ln(1 + the sum of the hints / 4); strength = evidence / (evidence + 5)
// :params {page_limit: 30, folder_limit: 10}
CYPHER 5
// Most results are one person's alone, so the walk starts from what is shared.
CALL () {
  MATCH (page:Page) WHERE page.people > 1
  MATCH (page)<-[mine:MENTIONED_ON]-(a) WHERE mine.rejected IS NULL
  RETURN a, mine
  UNION ALL
  MATCH (a:Person) WHERE EXISTS { (a)-[:FOUND_UNDER]->() }
  RETURN a, null AS mine
}
WITH a, collect(mine) AS mentions
WITH a, a.id AS own_id, mentions
CALL (a, own_id, mentions) {
  CALL (a, own_id, mentions) {
    UNWIND mentions AS mine
    WITH mine, endNode(mine) AS page WHERE page.people <= $page_limit
    WITH page, page.id AS url, 1 / sqrt(page.people - 1) AS share, CASE WHEN page.cites THEN 6 ELSE 3 END AS listed,
         mine.named AS named, mine.titled AS titled, coalesce(mine.beside, []) AS beside
    MATCH (page)<-[theirs:MENTIONED_ON]-(b) WHERE b.id > own_id AND theirs.rejected IS NULL
    WITH b, url, share, CASE WHEN NOT (named AND theirs.named) THEN 0
                             ELSE CASE WHEN titled OR theirs.titled THEN 3 ELSE 1 END
                                + CASE WHEN b.id IN beside THEN listed ELSE 0 END END AS points
    RETURN b, [url] AS urls, points * share AS weight, CASE points WHEN 0 THEN share ELSE 0 END AS hint
    UNION ALL
    UNWIND mentions AS mine
    WITH mine, endNode(mine) AS page WHERE page.people > $page_limit
    UNWIND [id IN mine.beside WHERE id > own_id] AS id
    MATCH (b:Person {id: id})
    RETURN b, [page.id] AS urls, CASE WHEN page.cites THEN 6 ELSE 3 END / sqrt(page.people - 1) AS weight, 0 AS hint
    UNION ALL
    MATCH (a)-[mine:FOUND_UNDER]->(folder) WHERE folder.people <= $folder_limit
    WITH mine, folder, folder.depth AS depth
    WHERE EXISTS { (folder)<-[:UNDER]-() } AND (depth > 2 OR folder.id CONTAINS '/~')
    WITH folder, mine.page AS url, 1.0 / (folder.people - 1) AS hint
    MATCH (folder)<-[theirs:FOUND_UNDER]-(b) WHERE b.id > own_id AND theirs.page <> url
    RETURN b, [url, theirs.page] AS urls, 0 AS weight, hint
  }
  WITH b, urls, weight, hint ORDER BY weight DESC, hint DESC, urls
  WITH b, sum(weight) + log(1 + sum(hint) / 4.0) AS evidence, collect(urls)[..5] AS best
  CREATE (a)-[:TIED_TO {
    method: 'combined',
    strength: round(evidence / (evidence + 5), 6),
    pages: reduce(kept = [], urls IN best | kept + [url IN urls WHERE NOT url IN kept])[..5]
  }]->(b)
} IN TRANSACTIONS OF 200 ROWS
