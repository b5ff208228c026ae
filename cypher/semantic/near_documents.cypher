// The 1,000 documents whose embeddings are nearest to a vector, for $near of experts/rank.cypher.
// The index cannot filter, so a narrowed question compares every document that is left.
// Columns: node (element id), cosine
// :params {vector: [0.6, 0.8], since: null, until: null, among: null}
CYPHER 5
CALL () {
  WITH 1000 AS depth WHERE coalesce($since, $until, $among) IS NULL
  CALL db.index.vector.queryNodes('ckg_documents_by_meaning', 2 * depth, $vector) YIELD node
  RETURN node AS document
  UNION ALL
  MATCH (document:Publication) WHERE $among IS NULL AND coalesce($since, $until) IS NOT NULL
  RETURN document
  UNION ALL
  MATCH (person:Person)-[link:WROTE|HAS_SECTION|MENTIONED_ON]->(document)
  WHERE person.id IN $among AND (type(link) <> 'MENTIONED_ON' OR link.about)
  RETURN DISTINCT document
}
WITH document
WHERE coalesce($since, $until) IS NULL
   OR left(coalesce($since, ''), size(document.date)) <= document.date <= coalesce($until, '9999') + '~'
// Neo4j gives (1 + cosine) / 2.
WITH document, round(2 * vector.similarity.cosine(document.embedding, $vector) - 1, 5) AS cosine WHERE cosine > 0
RETURN elementId(document) AS node, cosine
ORDER BY cosine DESC, document.id LIMIT 1000
