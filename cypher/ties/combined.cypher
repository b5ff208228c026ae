// Store the ties that pages support. Publications and profiles play no part.
// A page that names both gives (1 + 2 titled + 2 near + 4 near in a citation) / sqrt(its people - 1): titled if
// either is in its title, near if their surnames are within $near letters.
// A small folder with a page of each gives 0.25 / (its people - 1). A host or a top folder gives nothing.
// strength = sum / (sum + 5)
// :params {page_limit: 50, folder_limit: 10, near: 130}
CYPHER 5
MATCH (a:Person) WHERE EXISTS { (a)-[:MENTIONED_ON]->() }
CALL (a) {
  CALL (a) {
    MATCH (a)-[mine:MENTIONED_ON]->(page)
    WHERE 1 < page.people <= $page_limit AND mine.rejected IS NULL
    WITH page, page.id AS url, page.people AS people, page.cites AS cites,
         mine.titled AS titled, coalesce(mine.offsets, []) AS offsets
    MATCH (page)<-[theirs:MENTIONED_ON]-(b) WHERE b.id > a.id AND theirs.rejected IS NULL
    WITH b, url, people, cites, titled OR theirs.titled AS titled,
         any(here IN offsets WHERE any(there IN theirs.offsets WHERE 0 < abs(here - there) <= $near)) AS near
    RETURN b, [url] AS urls,
           (1 + CASE WHEN titled THEN 2 ELSE 0 END + CASE WHEN near AND cites THEN 6 WHEN near THEN 2 ELSE 0 END)
             / sqrt(people - 1) AS weight
    UNION ALL
    MATCH (a)-[mine:MENTIONED_ON]->(page)-[:AT]->()-[:UNDER*0..1]->(folder)
    WHERE 1 < folder.people <= $folder_limit AND (folder.depth > 2 OR folder.id CONTAINS '/~')
      AND mine.hit AND mine.rejected IS NULL
    WITH folder, collect(page) AS pages, min(page.id) AS url
    MATCH (folder)<-[:UNDER*0..1]-()<-[:AT]-(other) WHERE NOT other IN pages
    MATCH (other)<-[theirs:MENTIONED_ON]-(b) WHERE b.id > a.id AND theirs.hit AND theirs.rejected IS NULL
    WITH b, folder, url, min(other.id) AS theirs
    RETURN b, [url, theirs] AS urls, 0.25 / (folder.people - 1) AS weight
  }
  WITH b, urls, weight ORDER BY weight DESC, urls
  WITH b, sum(weight) AS total, collect(urls) AS evidence
  CREATE (a)-[:TIED_TO {
    method: 'combined',
    strength: round(total / (total + 5), 6),
    pages: reduce(kept = [], urls IN evidence[..5] | kept + [url IN urls WHERE NOT url IN kept])[..5]
  }]->(b)
} IN TRANSACTIONS OF 50 ROWS
