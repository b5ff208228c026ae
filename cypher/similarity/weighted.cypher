// Who is like a person, by the weighted paths person-term-person and person-venue-person.
//
// A term edge weighs idf times the sum over the person's sections of count * scale * weight, where scale is
// 1 / sqrt(the section's norm), weight is $weights of the section or else of its category, and idf is
// 0.01 + ln((1 + people) / (1 + its users)), or 0 for one user. A venue edge weighs idf * sqrt(papers).
// Each kind of path gives a cosine, and the score is their mean with weights 1 and 0.3.
//
// Up to 1,000 candidates are all scored. Of more, the signature index shortlists by the same sum in rough
// steps, over the person's 48 heaviest edges; the scores of those shortlisted are exact.
//
// Columns: id, name, score, evidence, terms (the ids of the shared terms that weigh most)
// :params {person: 'Dan Jurafsky', top: 10, among: null, weights: {}}
CYPHER 5
MATCH (marker:CkgMarker {id: 'graph'}) WHERE date(marker.unfinished) IS NULL
CALL () { MATCH (anyone:Person) RETURN count(anyone) AS people }
MATCH (me:Person) WHERE me.id = $person OR me.key = toLower(trim($person))
WITH me, people ORDER BY me.id = $person DESC, me.papers DESC, me.id LIMIT 1
WITH me, people, coalesce(size($among), people) <= 1000 AS all_scored,
     CASE WHEN me.papers = 0 THEN 0
          ELSE 0.3 * coalesce($weights.venues, $weights.publications, $weights.research, 1) END AS venue_share,
     COLLECT { MATCH (entity:Entity)-[:PART_OF]->(category)
               WITH entity, coalesce($weights[entity.id], $weights[category.id]) AS weight WHERE weight IS NOT NULL
               RETURN [entity.id, weight] } AS stressed

CALL (me, people, stressed, venue_share) {
  WITH [i IN range(0, size(me.entities) - 1) | ['in_' + me.entities[i], me.scales[i] *
        coalesce([pair IN stressed WHERE pair[0] = me.entities[i]][0][1], 1)]] AS sections
  MATCH (me)-[edge:USES|PUBLISHES_IN]->(shared) WHERE shared.people > 1
  WITH shared, edge.papers IS NOT NULL AS is_venue, log((1.0 + people) / (1 + shared.people)) + 0.01 AS idf,
       coalesce(sqrt(edge.papers),
                reduce(sum = 0.0, section IN sections | sum + coalesce(edge[section[0]], 0) * section[1])) AS use
  WHERE use > 0
  WITH is_venue, collect([shared, use * idf]) AS edges, sqrt(sum((use * idf) ^ 2)) AS norm
  UNWIND edges AS edge
  WITH edge[0] AS shared, edge[1] / norm * CASE WHEN is_venue THEN venue_share ELSE 1 END AS weight
  WHERE weight > 0
  WITH shared, weight ORDER BY weight DESC, shared.id
  RETURN collect(shared) AS mine, collect(weight) AS my_weights
}
WITH * WHERE mine <> []

CALL (me, all_scored, mine, my_weights) {
  WITH * WHERE all_scored AND $among IS NULL
  MATCH (other:Person)
  RETURN collect(other) AS others
  UNION ALL
  WITH * WHERE all_scored AND $among IS NOT NULL
  MATCH (other:Person) WHERE other.id IN $among
  RETURN collect(other) AS others
  UNION ALL
  // A range query scores a constant, so the result does not depend on the index's history.
  WITH * WHERE NOT all_scored
  WITH reduce(query = '', i IN range(0, size(mine[..48]) - 1) | reduce(query = query, level IN range(0, 4) |
         query + ' [' + mine[i].token + level + ' TO ' + mine[i].token + level + ']^'
               + (1 + toInteger(10000 * my_weights[i] / my_weights[0] / 2 ^ level)))) AS query
  CALL db.index.fulltext.queryNodes('ckg_signatures', query) YIELD node, score
  WHERE $among IS NULL OR node.id IN $among
  WITH node, score LIMIT 1000 + 2 * $top
  WITH node ORDER BY score DESC, node.id LIMIT 50 + 2 * $top
  RETURN collect(node) AS others
}

CALL (me, others, people, stressed, mine) {
  UNWIND [other IN others WHERE other <> me] AS other
  CALL (other, people, stressed, mine) {
    WITH [i IN range(0, size(other.entities) - 1) | ['in_' + other.entities[i], other.scales[i] *
          coalesce([pair IN stressed WHERE pair[0] = other.entities[i]][0][1], 1)]] AS sections
    MATCH (other)-[edge:USES|PUBLISHES_IN]->(shared)
    WITH shared, edge, sections, type(edge) = 'PUBLISHES_IN' AS is_venue, shared.people AS users WHERE users > 1
    WITH shared, edge, is_venue, (log((1.0 + people) / (1 + users)) + 0.01) * CASE WHEN is_venue THEN sqrt(edge.papers)
           ELSE reduce(sum = 0.0, section IN sections | sum + coalesce(edge[section[0]], 0) * section[1]) END AS weight
    WITH is_venue, sqrt(sum(weight * weight)) AS norm,
         collect(CASE WHEN weight > 0 AND shared IN mine THEN [shared, edge, weight] END) AS edges
    UNWIND edges AS edge
    RETURN edge[0] AS shared, [other, edge[1], edge[2] / norm] AS half
  }
  RETURN shared, collect(half) AS halves
}
WITH shared, halves, my_weights[[i IN range(0, size(mine) - 1) WHERE mine[i] = shared][0]] / (1 + venue_share) AS weight
UNWIND halves AS half
WITH half[0] AS other, round(sum(weight * half[2]), 6) AS score, collect([shared, half[1], weight * half[2]]) AS paths
WHERE score > 0
WITH other, paths, score ORDER BY score DESC, other.id LIMIT $top

CALL (other, paths) {
  UNWIND paths AS path
  WITH path[0] AS shared, path[1] AS edge ORDER BY round(path[2], 9) DESC, shared.id LIMIT 10
  WITH shared, CASE WHEN shared:Venue THEN ['venues']
                    ELSE [entity IN other.entities WHERE edge['in_' + entity] IS NOT NULL] END AS sections
  WITH sections, collect(shared) AS found
  RETURN collect(substring(reduce(text = '', one IN sections | text + ', ' + one), 2) + ': '
                 + substring(reduce(text = '', one IN found | text + ', ' + one.name), 2)) AS evidence,
         reduce(ids = [], some IN collect(found) | ids + [one IN some WHERE one:Term | one.id]) AS terms
}
RETURN other.id AS id, other.name AS name, score, evidence, terms
ORDER BY score DESC, id
