// Who knows about a text. The best 1,000 documents vote for their people.
//
// A document's score s is BM25 over the words and their adjacent pairs, in title and text, as a share of
// the best document's. A person gets the sum of s / sqrt(rank) over their own documents, best first.
// Documents without a date, such as profile sections, do not count where a period is given.
//
// Columns: id, name, score, evidence, documents (the ids behind the evidence), matches (how many voted)
// :params {text: 'machine translation evaluation', top: 10, since: null, until: null, among: null}
CYPHER 5
MATCH (marker:CkgMarker {id: 'graph'}) WHERE date(marker.unfinished) IS NULL

// Each word goes to Lucene in quotes, with no quote or backslash left in it, so it is never syntax.
WITH marker.stop_words AS stop_words,
     reduce(text = toLower(left($text, 20000)), mark IN split('"\\/,;:!?()[]{}<>|&*=~^-–—“”\t\r\n\u00a0，。、', '') |
            replace(text, mark, ' ')) AS text
WITH stop_words, [word IN split(text, ' ') WHERE word =~ '(?s).*[\\p{L}\\p{N}].*' | btrim(word, ".'‘’")] AS typed
WITH typed, [word IN typed WHERE NOT word IN stop_words] AS telling
WITH typed, CASE WHEN telling = [] THEN typed ELSE telling END AS words
CALL (typed, words) {
  // Lucene takes 1,024 clauses, and each of these makes two.
  CALL (typed, words) {
    UNWIND words AS word
    WITH word, count(*) AS uses ORDER BY uses DESC, size(word) DESC, word LIMIT 300
    RETURN '"' + word + '"^' + round(sqrt(uses), 2) AS clause
    UNION
    UNWIND range(1, size(typed) - 1) AS i
    WITH typed[i - 1] + ' ' + typed[i] AS pair WHERE typed[i - 1] IN words AND typed[i] IN words
    WITH pair, count(*) AS uses ORDER BY uses DESC, size(pair) DESC, pair LIMIT 100
    RETURN '"' + pair + '"^0.5' AS clause
  }
  RETURN reduce(query = '', clause IN collect(clause) | query + ' ' + clause) AS query
}
WITH query WHERE query <> ''

// Hits come best first, but equal ones in the order of loading. So read one hit past the cut and leave out
// all that tie with it; only if that would leave too few, read them all and let ids decide.
CALL (query) {
  UNWIND [1001, 100000000] AS depth
  CALL (query, depth) {
    CALL db.index.fulltext.queryNodes('ckg_documents', query,
      CASE WHEN coalesce($since, $until, $among) IS NULL THEN {limit: depth} ELSE {} END) YIELD node, score
    WHERE ($since IS NULL OR node.date >= left($since, size(node.date)))
      AND ($until IS NULL OR left(node.date, size($until)) <= $until)
      AND ($among IS NULL OR EXISTS { (node)<-[:WROTE|HAS_SECTION|MENTIONED_ON]-(person) WHERE person.id IN $among })
    RETURN collect({document: node, score: round(score, 4)}) AS hits
  }
  WITH depth, hits, CASE WHEN size(hits) > 1000 THEN hits[1000].score ELSE -1 END AS cut
  WITH depth, hits, [hit IN hits[..1000] WHERE hit.score > cut] AS clear, cut
  WHERE cut < 0 OR size(clear) >= 300 OR depth > 1001
  RETURN CASE WHEN cut < 0 OR size(clear) >= 300 THEN clear
              ELSE COLLECT { UNWIND hits AS hit RETURN hit ORDER BY hit.score DESC, hit.document.id LIMIT 1000 }
         END AS hits
  LIMIT 1
}

WITH hits, hits[0].score + 1e-9 AS best
UNWIND hits AS hit
WITH hit.document AS document, hit.score / best AS share
MATCH (document)<-[link:WROTE|HAS_SECTION|MENTIONED_ON]-(person)
WHERE (type(link) <> 'MENTIONED_ON' OR link.about) AND ($among IS NULL OR person.id IN $among)
WITH person, collect(document) AS documents, collect(share) AS shares
WITH person, documents, shares,
     round(reduce(sum = 0.0, i IN range(0, size(shares) - 1) | sum + shares[i] / sqrt(i + 1)), 6) AS score
ORDER BY score DESC, person.id LIMIT $top

WITH person, score, size(documents) AS matches,
     COLLECT { UNWIND range(0, size(shares) - 1) AS i
               RETURN documents[i] ORDER BY shares[i] DESC, documents[i].id LIMIT 3 } AS shown
RETURN person.id AS id, person.name AS name, score,
       [document IN shown | CASE
          WHEN document:Section THEN document.entity + ': ' + left(document.text, 160)
          ELSE coalesce(document.title, document.name) + coalesce(' (' + document.year + ')', '')
        END] AS evidence,
       [document IN shown | document.id] AS documents, matches
ORDER BY score DESC, id
