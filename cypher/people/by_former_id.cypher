// Who each id means now: one that a person was once shown by, another input id of theirs, or a mention's id.
// The first two are found by index. Only the id of a mention that never named a person takes a scan.
// Columns: former, id
// :params {ids: ['orcid:0000-0002-1825-0097']}
CYPHER 5
UNWIND $ids AS former
WITH DISTINCT former WHERE former <> ''
WITH former, head(
  COLLECT { MATCH (old:FormerId {id: former}) RETURN old.person }
  + COLLECT { CALL db.index.fulltext.queryNodes(
                'ckg_aliases', '"' + replace(replace(former, '\\', '\\\\'), '"', '\\"') + '"') YIELD node
              RETURN node.id ORDER BY node.id }) AS id
WITH collect(CASE WHEN id IS NOT NULL THEN [former, id] END) AS indexed,
     collect(CASE WHEN id IS NULL AND former =~ '\\S*-[0-9a-f]{8}(-\\d+)?' THEN former END) AS sought
CALL (sought) {
  UNWIND sought[..1] AS needed
  MATCH ()-[wrote:WROTE]->()
  UNWIND split(wrote.mention, ' ') AS former
  WITH wrote, former WHERE former IN $ids AND former IN sought
  RETURN collect([former, startNode(wrote).id]) AS scanned
}
UNWIND indexed + scanned AS found
RETURN found[0] AS former, found[1] AS id
ORDER BY former, id
