// Introductions: the best chains from $person to $other.
// Follows: paths/chains; ends = [$person, $other]; top = 5; max_hops = 7; avoid = []; organizations = false
// Columns: names, hops, evidence, drawing
// :params {ids: ['dan-jurafsky', 'ido-dagan'], names: ['Dan Jurafsky', 'Ido Dagan'], hops: 1, evidence: []}
CYPHER 5
OPTIONAL CALL () { RETURN $ids AS ids, $names AS names, $hops AS hops, $evidence AS evidence }
RETURN coalesce(names, 'No chain joins the two, or a name is not a full one. Try "Find a person".') AS names,
       hops, evidence, COLLECT {
  UNWIND range(1, coalesce(hops, 0)) AS step
  MATCH path = (:Person {id: ids[step - 1]})-[:COAUTHOR]-(:Person {id: ids[step]})
  RETURN path
} AS drawing
