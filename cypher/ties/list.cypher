// One method's stored ties, strongest first. With $person, only theirs; with $among, only those within these ids.
// Columns (many rows): a, b, a_name, b_name, strength, labels, evidence (URLs, or publication ids for ars)
// :params {method: 'combined', person: null, among: null, least: 0, top: 100}
CYPHER 5
MATCH (marker:CkgMarker {id: 'graph'}) WHERE date(marker.unfinished) IS NULL
WITH COLLECT {
  MATCH (person:Person) WHERE person.id = $person OR person.key = toLower(trim($person)) RETURN person
} AS asked
MATCH (a:Person) WHERE $among IS NULL OR a.id IN $among
WITH asked, a, a.id AS id, a.name AS name
MATCH (a)-[tie:TIED_TO]->(b) WHERE ($person IS NULL OR a IN asked OR b IN asked) AND tie.method = $method
WITH id, name, b, tie, b.id AS other, tie.strength AS strength
WHERE strength >= $least AND ($among IS NULL OR other IN $among)
WITH id, name, b, tie, other, strength ORDER BY strength DESC, id, other
LIMIT coalesce($top, 2147483647)
RETURN id AS a, other AS b, name AS a_name, b.name AS b_name, strength, tie.labels AS labels,
       coalesce(tie.publications, tie.pages) AS evidence
