// The topics, largest first, with the people who wrote most in each. Run `ckg topics` once after a load to compute them.
// With $since, $until or $tag, only the documents that fit are counted.
// Columns: topic, size, label, people, first, last, live (not retired), example (a title that fits the label)
// :params {since: null, until: null, tag: null, top: 20}
CYPHER 5
MATCH (marker:CkgMarker {id: 'graph'}) WHERE date(marker.unfinished) IS NULL
MATCH (topic:Topic)
CALL (topic) {
  MATCH (topic)<-[member:IN_TOPIC]-(document)
  WHERE ($since IS NULL OR document.date >= $since)
    AND ($until IS NULL OR left(document.date + '~', size($until)) <= $until)
    AND ($tag IS NULL OR toLower(document.tag) = toLower(trim($tag)))
  WITH document ORDER BY member.closeness DESC, member.place
  RETURN collect(document) AS members, min(document.date) AS first, max(document.date) AS last
}
WITH topic, members, first, last WHERE members <> []
WITH * ORDER BY size(members) DESC, topic.id LIMIT coalesce($top, 2147483647)
CALL (members) {
  UNWIND members AS document
  MATCH (document:Publication)<-[:WROTE]-(person)
  WITH person, count(*) AS papers ORDER BY papers DESC, person.id LIMIT 3
  RETURN collect(person.name) AS people
}
RETURN topic.id AS topic, size(members) AS size, topic.name AS label, people, first, last, topic.live AS live,
       coalesce([one IN members WHERE toLower(one.name) CONTAINS split(topic.name, ',')[0]][0], members[0]).name AS example
ORDER BY size DESC, topic
