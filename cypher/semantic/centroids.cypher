// A person's embedding is the sum of their documents'. So is its stamp, which tells who needs a new one.
// :params {among: null}
CYPHER 5
MATCH (person:Person) WHERE $among IS NULL OR person.id IN $among
CALL (person) {
  OPTIONAL MATCH (person)-[link:WROTE|HAS_SECTION|MENTIONED_ON]->(document)
  WHERE type(link) <> 'MENTIONED_ON' OR link.about
  WITH DISTINCT document ORDER BY document.embedded
  WITH collect(document) AS documents, sum(document.embedded) AS stamp
  WHERE stamp <> coalesce(person.embedded, 0)
  SET person.embedded = stamp, person.embedding = null
  WITH [document IN documents | document.embedding] AS vectors WHERE vectors <> []
  CALL db.create.setNodeVectorProperty(person, 'embedding',
    [i IN range(0, size(vectors[0]) - 1) | reduce(sum = 0.0, vector IN vectors | sum + vector[i])])
} IN TRANSACTIONS OF 1000 ROWS
