// The best chains from one person to another: fewest hops, then least cost, then by ids. Nobody occurs twice.
//
// A link between co-authors costs 1 / their joint papers (those that fit the period and $max_authors). With $ties,
// a tie between people who are not co-authors costs 1 / its strength. With $organizations, an organization is a
// stop like a person, and a link to it costs ln(its people) + 1. Costs are counted in 720,720,000ths, so that
// sums are exact.
//
// The top is exact (Yen's method, a whole length at a time). A chain not yet found follows a found one up to some
// fork and there takes a link that none took. So each round searches from every fork, and the shortest of what it
// finds are all the chains of the next length.
//
// The two ends are one list because Neo4j plans a statement anew as a text parameter grows longer.
//
// Columns: hops, cost, ids, names, evidence (a text for each link)
// :params {ends: ['Dan Jurafsky', 'Ido Dagan'], top: 5, max_hops: 7, avoid: [], since: null, until: null, max_authors: null, organizations: false, ties: null}
CYPHER 5
MATCH (marker:CkgMarker {id: 'graph'}) WHERE date(marker.unfinished) IS NULL
WITH [typed IN $ends | COLLECT {
       MATCH (person:Person) WHERE person.id = typed OR person.key = toLower(trim(typed))
       RETURN person ORDER BY person.id = typed DESC, person.papers DESC, person.id LIMIT 1
     }[0]] AS ends
WITH ends[0] AS source, ends[1] AS target, 720720000 AS unit,
     COLLECT { MATCH (stop:Person|Organization) WHERE stop.id IN $avoid RETURN stop } AS avoided,
     coalesce($since, $until, $max_authors) IS NULL AS any_paper,
     coalesce($since, $until) IS NULL AS any_time,
     coalesce($max_authors, 1000000) AS most, coalesce($since, '') AS since, coalesce($until, '9999') + '~' AS until,
     coalesce(toInteger(left($since, 4)), 0) AS first_year, coalesce(toInteger(left($until, 4)), 9999) AS last_year
WHERE source IS NOT NULL AND target IS NOT NULL

WITH *, reduce(
  search = {found: [], forks: [{stops: [source], links: []}]}, round IN range(1, $top) |
  CASE WHEN search.forks = [] OR source = target THEN search ELSE head([best IN [COLLECT {
    UNWIND search.forks AS root
    WITH root.stops[-1] AS fork, root.stops[..-1] AS before, root.links AS behind, avoided + root.stops[..-1] AS closed,
         [chain IN search.found WHERE chain.stops[..size(root.stops)] = root.stops | chain.links[size(root.links)]] AS taken
    MATCH rest = allShortestPaths((fork)-[:COAUTHOR|AFFILIATED_WITH|TIED_TO*]-(target))
    WHERE none(stop IN nodes(rest) WHERE stop IN closed)
      AND all(link IN relationships(rest) WHERE NOT link IN taken AND CASE
        WHEN any_paper AND link:COAUTHOR THEN true
        WHEN link:AFFILIATED_WITH THEN $organizations AND (any_time OR link.last >= first_year AND link.first <= last_year)
        WHEN link:TIED_TO THEN link.method = $ties AND NOT EXISTS {
          WITH startNode(link) AS a, endNode(link) AS b MATCH (a)-[:COAUTHOR]-(b) }
        // The edge's own figures settle most cases without a look at the papers.
        WHEN link.smallest > most THEN false
        WHEN any_time THEN true
        WHEN link.last < first_year OR link.first > last_year THEN false
        WHEN (link.papers = 1 OR $max_authors IS NULL)
             AND any(year IN [link.first, link.last] WHERE toString(year) >= since AND year + '~' <= until) THEN true
        ELSE EXISTS {
          WITH startNode(link) AS a, endNode(link) AS b MATCH (a)-[:WROTE]->(paper)<-[:WROTE]-(b)
          WHERE paper.authors <= most AND left(since, size(paper.date)) <= paper.date <= until }
      END)
    WITH before + nodes(rest) AS stops, behind + relationships(rest) AS links
    WHERE size(links) <= $max_hops
    WITH stops, links, reduce(cost = 0, link IN links | cost + CASE
      WHEN link:AFFILIATED_WITH THEN toInteger(unit * (1 + log(endNode(link).people)))
      WHEN link:TIED_TO THEN toInteger(unit / (link.strength + 1e-9))
      WHEN any_paper OR link.papers = 1 THEN unit / link.papers
      ELSE unit / coalesce(nullIf(COUNT {
        WITH startNode(link) AS a, endNode(link) AS b MATCH (a)-[:WROTE]->(paper)<-[:WROTE]-(b)
        WHERE paper.authors <= most AND (any_time OR left(since, size(paper.date)) <= paper.date <= until)
        RETURN DISTINCT paper }, 0), 1)
    END) AS cost
    ORDER BY size(links), cost, [stop IN stops | stop.id] LIMIT $top
    RETURN {stops: stops, links: links, cost: cost}
  }] | head([found IN [search.found + [chain IN best WHERE size(chain.links) = size(best[0].links)]] | {
    found: found,
    forks: CASE WHEN best = [] OR size(found) >= $top OR size(best[0].links) = $max_hops THEN [] ELSE COLLECT {
      UNWIND found AS chain
      UNWIND range(1, size(chain.links)) AS length
      RETURN DISTINCT {stops: chain.stops[..length], links: chain.links[..length - 1]}
    } END
  }])]) END
).found AS found

UNWIND CASE WHEN source = target THEN [{stops: [source], links: [], cost: 0}] ELSE found[..$top] END AS chain
CALL (chain, most, any_time, since, until) {
  UNWIND range(0, size(chain.links) - 1) AS i
  WITH chain.links[i] AS link, chain.stops[i] AS here, chain.stops[i + 1] AS there
  WITH link, here, there, CASE WHEN here.papers < there.papers THEN [here, there] ELSE [there, here] END AS pair
  WITH link, here, there, COLLECT {
    WITH pair[0] AS a WHERE link:COAUTHOR
    MATCH (a)-[:WROTE]->(paper)
    WITH paper WHERE pair[1] IN [(paper)<-[:WROTE]-(author) | author]
      AND paper.authors <= most AND (any_time OR left(since, size(paper.date)) <= paper.date <= until)
    RETURN DISTINCT paper ORDER BY coalesce(paper.date, '') DESC, paper.id
  } AS papers
  WITH link, here, there, papers, [paper IN papers WHERE paper.year IS NOT NULL | paper.year] AS years
  WITH link, here, there, papers, coalesce(years[-1], CASE WHEN link:AFFILIATED_WITH THEN link.first END) AS first,
       coalesce(years[0], link.last) AS last
  RETURN collect(here.name + ' - ' + there.name + ': '
    + CASE WHEN link:AFFILIATED_WITH THEN 'affiliation'
           WHEN link:TIED_TO THEN link.method + ' tie of ' + round(link.strength, 3)
           ELSE size(papers) + CASE size(papers) WHEN 1 THEN ' paper' ELSE ' papers' END END
    + coalesce(', ' + first + CASE WHEN last > first THEN '-' + last ELSE '' END, '')
    + reduce(text = '', label IN coalesce(link.labels, []) | text + ', ' + label)
    + reduce(text = '', item IN ([paper IN papers[..3] | coalesce(paper.title, paper.id) + coalesce(' (' + paper.year + ')', '')]
                                 + coalesce(link.publications, link.pages, []))[..3] | text + '; ' + item)
  ) AS evidence
}
RETURN size(chain.links) AS hops, chain.cost AS cost, [stop IN chain.stops | stop.id] AS ids,
       [stop IN chain.stops | stop.name] AS names, evidence
ORDER BY hops, cost, ids
