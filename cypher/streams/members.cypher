// Each document's topic, in the order of the stream. With $topic, only that one's members.
// Columns (many rows): id, topic, label, date, name
// :params {topic: null, since: null, until: null, tag: null, top: null}
CYPHER 5
MATCH (marker:CkgMarker {id: 'graph'}) WHERE date(marker.unfinished) IS NULL
MATCH (topic:Topic) WHERE $topic IS NULL OR topic.id = $topic
MATCH (topic)<-[member:IN_TOPIC]-(document)
WHERE ($since IS NULL OR document.date >= $since)
  AND ($until IS NULL OR left(document.date + '~', size($until)) <= $until)
  AND ($tag IS NULL OR toLower(document.tag) = toLower(trim($tag)))
RETURN document.id AS id, topic.id AS topic, topic.name AS label, document.date AS date, document.name AS name
ORDER BY member.place
LIMIT coalesce($top, 2147483647)
