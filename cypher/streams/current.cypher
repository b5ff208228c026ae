// What is being discussed now: the latest dated members of the topics that are not retired, latest first.
// Columns: id, title, text, date
// :params {most: 1000}
CYPHER 5
MATCH (marker:CkgMarker {id: 'graph'}) WHERE date(marker.unfinished) IS NULL
MATCH (:Topic {live: true})<-[member:IN_TOPIC]-(document) WHERE document.date IS NOT NULL
WITH document, member.place AS place ORDER BY place DESC LIMIT $most
RETURN document.id AS id, document.title AS title, document.text AS text, document.date AS date
