// Who each printed name became: every author, or one person's mentions with their profiles.
// Columns (many rows): publication, position (from 0), name, person, mention, year, title (for one person)
// :params {person: 'Dan Jurafsky'}
CYPHER 5
MATCH (marker:CkgMarker {id: 'graph'}) WHERE date(marker.unfinished) IS NULL
CALL () {
  UNWIND CASE WHEN $person IS NULL THEN [true] END AS everyone
  MATCH (person:Person)-[wrote:WROTE]->(paper)
  RETURN person, paper, wrote.position AS position, wrote.name AS name, wrote.mention AS ids
  UNION ALL
  MATCH (person:Person) WHERE person.id = $person OR person.key = toLower(trim($person))
  WITH person ORDER BY person.id = $person DESC, person.papers DESC, person.id LIMIT 1
  CALL (person) {
    MATCH (person)-[wrote:WROTE]->(paper)
    RETURN paper, wrote.position AS position, wrote.name AS name, wrote.mention AS ids
    UNION ALL
    UNWIND person.profile_mentions AS ids
    RETURN null AS paper, null AS position, person.name AS name, ids
  }
  RETURN person, paper, position, name, ids
}
RETURN paper.id AS publication, position, name, person.id AS person, split(ids, ' ')[0] AS mention,
       paper.year AS year, CASE WHEN $person IS NOT NULL THEN paper.title END AS title
ORDER BY publication, position, mention
