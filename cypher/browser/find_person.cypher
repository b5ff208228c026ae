// Find a person whose name contains $person.
// Columns: name, id, papers, drawing
// :params {person: 'jurafsky'}
CYPHER 5
MATCH (marker:CkgMarker {id: 'graph'}) WHERE date(marker.unfinished) IS NULL
OPTIONAL MATCH (person:Person)
WHERE person.id = $person
   OR all(word IN split(toLower(replace($person, ',', ' ')), ' ') WHERE person.key CONTAINS word OR person.name_words CONTAINS word)
WITH person ORDER BY person.papers DESC, person.id LIMIT 20
RETURN coalesce(person.name, 'No name contains this. Try the first letters of the surname.') AS name, person.id AS id,
       person.papers AS papers, [person] + [path = (person)-[:AFFILIATED_WITH]->() | path][..2] AS drawing
