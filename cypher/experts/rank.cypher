// Who knows about a text. The best 2,000 documents vote for their people.
//
// A document's score s starts as BM25 over the words and their adjacent pairs in title, text and (at half
// weight) venue; up to ten words count again where all are present. It is divided by sqrt(3 + its words)
// * its authors ^ 0.2; a page by 8; and a profile section, which is about one person only, by 1.6.
// A person gets the sum of s / sqrt(rank) over their own documents, best first, in units of the best document.
// Undated documents, such as sections, do not count where a period is given.
//
// Columns: id, name, score, evidence, documents (the ids behind the evidence), matches (how many voted)
// :params {text: 'machine translation evaluation', top: 10, since: null, until: null, among: null, near: null}
CYPHER 5
MATCH (marker:CkgMarker {id: 'graph'}) WHERE date(marker.unfinished) IS NULL

// Each word goes to Lucene in quotes, with no quote or backslash left in it, so it is never syntax.
WITH marker.stop_words AS stop_words,
     reduce(text = toLower(left($text, 10000)), mark IN split('"\\/,;:!?()[]{}<>|&*=~^-–—“”\t\r\n\u00a0，。、', '') |
            replace(text, mark, ' ')) AS text
WITH stop_words, [word IN split(text, ' ') WHERE word =~ '(?s).*[\\p{L}\\p{N}].*' | btrim(word, ".'‘’")][..600] AS typed
WITH typed, [word IN typed WHERE NOT word IN stop_words] AS telling
WITH typed, CASE WHEN telling = [] THEN typed ELSE telling END AS words
CALL (typed, words) {
  // Lucene takes 1,024 clauses, and each of these makes three.
  CALL (typed, words) {
    UNWIND words AS word
    WITH word, count(*) AS uses ORDER BY uses DESC, size(word) DESC, word LIMIT 230
    RETURN '"' + word + '"^' + round(sqrt(uses), 2) AS clause
    UNION
    UNWIND range(1, size(typed) - 1) AS i
    WITH typed[i - 1] + ' ' + typed[i] AS pair WHERE typed[i - 1] IN words AND typed[i] IN words
    WITH pair, count(*) AS uses ORDER BY uses DESC, size(pair) DESC, pair LIMIT 100
    RETURN '"' + pair + '"^0.5' AS clause
  }
  RETURN reduce(query = '', clause IN collect(clause) | query + ' ' + clause) AS clauses
}
WITH words, clauses WHERE clauses <> ''
WITH 'title:(' + clauses + ') text:(' + clauses + ') venue:(' + clauses + ')^0.5' + CASE WHEN 1 < size(words) <= 10
       THEN ' (' + reduce(each = '', word IN words | each + ' +"' + word + '"') + ')' ELSE '' END AS query

// Hits come best first, but equal ones in the order of loading. So read one hit past the cut and leave out
// all that tie with it. If that or the filters leave too few, read deeper; at the end, ids decide.
CALL (query) {
  UNWIND [2001, 20000, null][CASE WHEN coalesce($since, $until, $among) IS NULL THEN 0 ELSE 1 END..] AS depth
  CALL (query, depth) {
    CALL db.index.fulltext.queryNodes('ckg_documents', query, CASE WHEN depth IS NULL THEN {} ELSE {limit: depth} END)
    YIELD node, score
    RETURN count(*) AS seen, collect(CASE WHEN NOT node:Post
      AND ($since IS NULL OR node.date >= left($since, size(node.date)))
      AND ($until IS NULL OR left(node.date, size($until)) <= $until)
      AND CASE WHEN $among IS NULL THEN true
               ELSE EXISTS { (node)<-[:WROTE|HAS_SECTION|MENTIONED_ON]-(person) WHERE person.id IN $among } END
      THEN [node, round(score * 10000)] END) AS hits
  }
  WITH hits, depth IS NULL OR seen < depth AS is_all, [hit IN hits[..2000] WHERE hit[1] > hits[2000][1]] AS clear
  WHERE is_all OR size(clear) >= 500
  RETURN CASE WHEN size(clear) >= 500 THEN clear
              ELSE [hit IN hits WHERE hit[1] >= coalesce(hits[1999][1], 0)] END AS hits
  LIMIT 1
}
// Aggregating drops the list from the rows, or a sort would count its memory once for each of them.
UNWIND hits AS hit
WITH hit[0] AS document, size(hits) > 2000 AS is_tied, max(hit[1]) AS bm25
ORDER BY bm25 DESC, CASE WHEN is_tied THEN document.id END LIMIT 2000
WITH document, bm25 / CASE WHEN document:Section THEN 1.6 WHEN document:Page THEN 8
                           ELSE sqrt(3 + document.words) * (0.01 + document.authors) ^ 0.2 END AS score
WITH collect([document, score]) AS scored, max(score) + 1e-9 AS best

// Vote. $near, from semantic/near_documents, pairs documents with their cosine to the text.
UNWIND [hit IN scored | [hit[0], hit[1] / best, 0]]
       + COLLECT { UNWIND $near AS pair MATCH (near) WHERE elementId(near) = pair[0] RETURN [near, 0, pair[1]] } AS hit
WITH hit[0] AS document, sum(hit[1]) AS by_words, sum(hit[2]) AS cosine
WITH document, CASE WHEN $near IS NULL THEN by_words ELSE (cosine + 0.15 * by_words) ^ 2 END AS share
ORDER BY share DESC
MATCH (document)<-[link:WROTE|HAS_SECTION|MENTIONED_ON]-(person)
WHERE (type(link) <> 'MENTIONED_ON' OR link.about) AND ($among IS NULL OR person.id IN $among)
WITH person, collect(document) AS documents, collect(share) AS shares
WITH person, documents, shares,
     round(1e6 * reduce(sum = 0.0, i IN range(0, size(shares) - 1) | sum + shares[i] / sqrt(i + 1))) / 1e6 AS score
ORDER BY score DESC, person.id LIMIT $top

WITH person, score, size(documents) AS matches,
     COLLECT { UNWIND range(0, size(shares) - 1) AS i
               RETURN documents[i] ORDER BY shares[i] DESC, documents[i].id LIMIT 3 } AS shown
RETURN person.id AS id, person.name AS name, score,
       [document IN shown | CASE
          WHEN document:Section THEN document.entity + ': ' + left(document.text, 160)
          ELSE coalesce(document.title, document.name) + coalesce(' (' + document.venue + ', ' + document.year + ')',
                                                                   ' (' + document.year + ')', '')
        END] AS evidence,
       [document IN shown | document.id] AS documents, matches
ORDER BY score DESC, id
