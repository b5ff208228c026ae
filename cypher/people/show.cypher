// What the graph knows of one person.
// Columns: id, name, names, other_ids, papers, first, last, organizations, sections, terms, venues, coauthors, recent
// :params {person: 'Dan Jurafsky'}
CYPHER 5
MATCH (marker:CkgMarker {id: 'graph'}) WHERE date(marker.unfinished) IS NULL
CALL () { MATCH (anyone:Person) RETURN count(anyone) AS people }
MATCH (person:Person) WHERE person.id = $person OR person.key = toLower(trim($person))
WITH person, people ORDER BY person.id = $person DESC, person.papers DESC, person.id LIMIT 1
RETURN person.id AS id, person.name AS name, person.names AS names, coalesce(person.aliases, []) AS other_ids,
  person.papers AS papers, person.first AS first, person.last AS last,
  COLLECT { MATCH (person)-[at:AFFILIATED_WITH]->(place)
            RETURN place.name + coalesce(' (' + at.first + '-' + at.last + ')', '')
            ORDER BY at.last DESC, place.id } AS organizations,
  COLLECT { MATCH (person)-[:HAS_SECTION]->(section)
            RETURN section.entity + ': ' + section.text ORDER BY section.id } AS sections,
  COLLECT { MATCH (person)-[uses:USES]->(term)
            RETURN term.name ORDER BY uses.count * log((2.0 + people) / (1 + term.people)) DESC, term.id
            LIMIT 15 } AS terms,
  COLLECT { MATCH (person)-[at:PUBLISHES_IN]->(venue)
            RETURN venue.name + ' (' + at.papers + ')' ORDER BY at.papers DESC, venue.id LIMIT 5 } AS venues,
  COLLECT { MATCH (person)-[joint:COAUTHOR]-(other)
            RETURN other.name + ' (' + joint.papers + ')' ORDER BY joint.papers DESC, other.id LIMIT 10 } AS coauthors,
  COLLECT { MATCH (person)-[:WROTE]->(paper)
            RETURN paper.title + coalesce(' (' + paper.year + ')', '')
            ORDER BY coalesce(paper.date, '') DESC, paper.id LIMIT 5 } AS recent
