// Overview: the most published people and their closest co-authors.
// Someone without co-authors is drawn with their ties and terms. A graph without people shows its latest posts.
// Columns: name, papers, drawing
// :params {}
CYPHER 5
MATCH (marker:CkgMarker {id: 'graph'}) WHERE date(marker.unfinished) IS NULL
CALL () {
  MATCH (person:Person)
  WITH person ORDER BY person.papers DESC, person.id LIMIT 8
  WITH person, COLLECT {
    MATCH path = (person)-[joint:COAUTHOR]-(other) RETURN path ORDER BY joint.papers DESC, other.id LIMIT 3
  } AS coauthors
  RETURN person.name AS name, person.papers AS papers, [person] + coauthors + COLLECT {
    MATCH path = (person)-[link:TIED_TO|USES]-(other) WHERE coauthors = [] AND coalesce(other.people, 2) > 1
    RETURN path ORDER BY coalesce(link.strength, 0) DESC, link.count / sqrt(other.people) DESC, other.id LIMIT 3
  } AS drawing
  UNION ALL
  MATCH (post:Post) WHERE NOT EXISTS { (:Person) }
  WITH post ORDER BY coalesce(post.date, '') DESC, post.id LIMIT 20
  RETURN post.name AS name, null AS papers, [post] + [path = (post)-[:IN_TOPIC]->() | path] AS drawing
}
RETURN name, papers, drawing
