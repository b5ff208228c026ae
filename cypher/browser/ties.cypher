// Ties of $person, the strongest 15.
// They are those of the web (combined) if any are stored, otherwise those of publications (ars).
// Follows: ties/list; person = $person; top = 15; least = 0; method = CASE WHEN EXISTS { (:Computed {id: 'ties/combined'}) } AND EXISTS { (:Page) } THEN 'combined' ELSE 'ars' END
// Columns: tie, strength, labels, evidence, drawing
// :params {a: 'dan-jurafsky', b: 'ido-dagan', a_name: 'Dan', b_name: 'Ido', strength: 0.5, labels: [], evidence: []}
CYPHER 5
OPTIONAL CALL () { RETURN $a AS a, $b AS b, $a_name AS a_name, $b_name AS b_name, $strength AS strength, $labels AS labels, $evidence AS evidence }
RETURN coalesce(a_name + ' - ' + b_name,
                'No ties of this person are stored. Run "ckg ties", or "ckg ties --method ars", in a terminal.') AS tie,
       strength, labels, evidence, COLLECT {
  MATCH path = (:Person {id: a})-[:TIED_TO {strength: strength}]->(:Person {id: b}) RETURN path LIMIT 1
} AS drawing
