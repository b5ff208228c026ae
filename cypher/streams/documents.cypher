// The documents that a summary or a timeline reads, by period: the first $grain characters of their dates.
// Every filter that is not null must hold. A document must have 70% as many of $words (quoted for Lucene) as
// the best one has. Of a period with more than $each documents, $each are taken at even steps.
// A date coarser than $since or $until counts only if all of it lies in the period (~ sorts after any day).
// Columns: period, volume, papers, documents (id, title, text, date, weight)
// :params {tag: null, among: null, group: null, topic: null, words: ['"parsing"'], since: '2010', until: null, grain: 4, each: 100, abstracts: false}
CYPHER 5
MATCH (marker:CkgMarker {id: 'graph'}) WHERE date(marker.unfinished) IS NULL
// One subquery for each filter that leads to documents. Those that every such filter gives are kept.
CALL () {
  UNWIND $words AS word
  CALL db.index.fulltext.queryNodes('ckg_documents', word) YIELD node
  WITH node WHERE NOT node:Page
  RETURN node AS document, count(*) AS matched
  UNION ALL
  UNWIND $among AS id
  MATCH (:Person {id: id})-[:WROTE|HAS_SECTION]->(document)
  RETURN DISTINCT document, 0 AS matched
  UNION ALL
  MATCH (:Group {id: $group})<-[:IN_GROUP]-(member)-[:WROTE|HAS_SECTION|PUBLISHED_IN*0..1]-(document:Document)
  RETURN DISTINCT document, 0 AS matched
  UNION ALL
  MATCH (:Topic {id: $topic})<-[:IN_TOPIC]-(document)
  RETURN document, 0 AS matched
  UNION ALL
  WITH coalesce($words, $among, $group, $topic) IS NULL AS everything WHERE everything
  MATCH (document:Post|Publication|Section)
  RETURN document, 0 AS matched
}
WITH document, count(*) AS filters, max(matched) AS matched, document.date AS date
WHERE filters >= size([one IN [$words, $among, $group, $topic] WHERE one IS NOT NULL])
  AND ($tag IS NULL OR toLower(document.tag) = toLower(trim($tag)))
  AND ($since IS NULL OR date >= $since)
  AND ($until IS NULL OR left(date + '~', size($until)) <= $until)
WITH collect([document, matched]) AS found, max(matched) AS best
UNWIND found AS one
WITH one[0] AS document, (one[1] + 1e-9) / (best + 1e-9) AS share WHERE share >= 0.7
WITH document, share ORDER BY document.date, CASE WHEN document.date IS NULL THEN document.position END, document.id
WITH left(coalesce(document.date, ''), $grain) AS period, collect([document, share]) AS found,
     count(CASE WHEN document:Publication THEN 1 END) AS papers
WITH period, papers, found, size(found) AS volume, CASE WHEN size(found) < $each THEN size(found) ELSE $each END AS taken
RETURN period, volume, papers, COLLECT {
  UNWIND range(0, taken - 1) AS step
  WITH found[step * volume / taken] AS one
  WITH one[0] AS document, one[1] AS share
  RETURN document {.id, .title, .date, weight: share ^ 2,
                   text: CASE WHEN $abstracts OR NOT document:Publication THEN document.text END}
} AS documents
ORDER BY period
