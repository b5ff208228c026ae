// Store the ties that pages support. Publications and profiles play no part. For a page with n people:
//   it names both                           1 / sqrt(n - 1), or 3 / sqrt(n - 1) if either is in its title
//   both are in one list of names on it     3 / sqrt(n - 1) more, or 6 / sqrt(n - 1) if it cites publications
//   it was found for both, but names fewer  a hint of 1 / sqrt(n - 1)
// A folder with n people and a page of each is a hint of 1 / (n - 1). A host or a top folder is none.
// Past $page_limit people only a page's lists count, and past $folder_limit a folder does not.
// evidence = the sum of the weights + ln(1 + the sum of the hints / 4); strength = evidence / (evidence + 5)
// :params {page_limit: 30, folder_limit: 10}
CYPHER 5
MATCH (a:Person) WHERE EXISTS { (a)-[:MENTIONED_ON]->() }
WITH a, a.id AS own_id
CALL (a, own_id) {
  CALL (a, own_id) {
    MATCH (a)-[mine:MENTIONED_ON]->(page) WHERE page.people > 1 AND mine.rejected IS NULL
    WITH page, page.id AS url, page.people AS people, 1 / sqrt(page.people - 1) AS share,
         mine.named AS named, mine.titled AS titled, coalesce(mine.beside, []) AS beside,
         CASE WHEN page.cites THEN 6 ELSE 3 END AS listed
    CALL (page, people, share, named, titled, beside, listed, own_id) {
      WITH page WHERE people <= $page_limit
      MATCH (page)<-[theirs:MENTIONED_ON]-(b) WHERE b.id > own_id AND theirs.rejected IS NULL
      RETURN b, CASE WHEN NOT (named AND theirs.named) THEN 0
                     ELSE CASE WHEN titled OR theirs.titled THEN 3 ELSE 1 END
                        + CASE WHEN b.id IN beside THEN listed ELSE 0 END END AS points
      UNION ALL
      UNWIND [id IN beside WHERE people > $page_limit AND id > own_id] AS id
      MATCH (b:Person {id: id})
      RETURN b, listed AS points
    }
    RETURN b, [url] AS urls, points * share AS weight, CASE points WHEN 0 THEN share ELSE 0 END AS hint
    UNION ALL
    MATCH (a)-[mine:MENTIONED_ON]->(page)-[:AT]->()-[:UNDER*0..1]->(folder)
    WHERE 1 < folder.people <= $folder_limit AND (folder.depth > 2 OR folder.id CONTAINS '/~')
      AND mine.hit AND mine.rejected IS NULL
    WITH folder, collect(page) AS pages, min(page.id) AS url
    MATCH (folder)<-[:UNDER*0..1]-()<-[:AT]-(other) WHERE NOT other IN pages
    MATCH (other)<-[theirs:MENTIONED_ON]-(b) WHERE b.id > own_id AND theirs.hit AND theirs.rejected IS NULL
    WITH b, folder, url, min(other.id) AS theirs
    RETURN b, [url, theirs] AS urls, 0 AS weight, 1.0 / (folder.people - 1) AS hint
  }
  WITH b, urls, weight, hint ORDER BY weight DESC, hint DESC, urls
  WITH b, sum(weight) + log(1 + sum(hint) / 4.0) AS evidence, collect(urls)[..5] AS best
  CREATE (a)-[:TIED_TO {
    method: 'combined',
    strength: round(evidence / (evidence + 5), 6),
    pages: reduce(kept = [], urls IN best | kept + [url IN urls WHERE NOT url IN kept])[..5]
  }]->(b)
} IN TRANSACTIONS OF 50 ROWS
