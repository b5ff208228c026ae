// Joint papers of $person and $other, the latest 15.
// Follows: conflicts/joint_papers; people = [$person, $other]; since = ''
// Columns: title, year, drawing
// :params {id: 'P14-1001', title: 'Parsing', year: 2014, people: ['dan-jurafsky', 'ido-dagan']}
CYPHER 5
OPTIONAL CALL () { RETURN $id AS id, $title AS title, $year AS year, $people AS people }
RETURN coalesce(title, id, 'The two wrote nothing together, or a name is not a full one.') AS title, year, COLLECT {
  MATCH path = (author)-[:WROTE]->(:Publication {id: id}) WHERE author.id IN people RETURN path
} AS drawing
LIMIT 15
