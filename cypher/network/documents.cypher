// The documents that link people, venues and terms, each with its people and its venue.
// $people and $venues keep the documents of those alone. Profile sections and web pages come only with
// $texts, and only without a period, since they have no date.
// Columns: publication (true for one), people, venue, title, text
// :params {people: null, venues: null, since: '2020', until: null, texts: true}
CYPHER 5
CALL () {
  MATCH (document:Publication) WHERE $people IS NULL
  RETURN document
  UNION
  MATCH (:Person)-[:HAS_SECTION|MENTIONED_ON]->(document) WHERE $people IS NULL AND $texts
  RETURN document
  UNION
  UNWIND $people AS id
  MATCH (:Person {id: id})-[:WROTE|HAS_SECTION|MENTIONED_ON]->(document) WHERE document:Publication OR $texts
  RETURN document
}
WITH document
WHERE ($since IS NULL OR document.date >= left($since, size(document.date)))
  AND ($until IS NULL OR left(document.date, size($until)) <= $until)
OPTIONAL MATCH (document)-[:PUBLISHED_IN]->(venue)
WITH document, venue.id AS venue WHERE $venues IS NULL OR venue IN $venues
RETURN document:Publication AS publication,
       [(document)<-[:WROTE|HAS_SECTION|MENTIONED_ON]-(person) | person.id] AS people, venue,
       CASE WHEN $texts THEN document.title END AS title,
       CASE WHEN $texts THEN document.text END AS text
ORDER BY publication DESC, document.id
