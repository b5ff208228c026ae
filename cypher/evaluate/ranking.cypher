// Measures of rankings, as trec_eval defines them, for each judged topic and (topic null) their mean.
//
// A run is sorted by score, and equal scores by id, descending. With R relevant and N judged irrelevant:
//   P@k    the share of the first k that are relevant; Rprec is P@R
//   MAP    the sum of P@i over the relevant ranks i, divided by R
//   bpref  the sum over the relevant of 1 - min(irrelevant above it, R) / min(R, N), divided by R
//   DCG    the sum of grade / log2(1 + rank); nDCG divides by the DCG of the best order
//
// Columns: topic, measure, value
// :params {topics: [{id: 't', grades: [1, 0], run: [['a', 2.5, 0], ['b', 1.5, 1], ['c', 1.0, null]]}], relevant_from: 1, judged_only: false}
CYPHER 5
UNWIND $topics AS topic
WITH topic.id AS topic,
     COLLECT { UNWIND topic.run AS row
               WITH row WHERE NOT $judged_only OR row[2] >= 0
               RETURN coalesce(row[2], -1) ORDER BY row[1] DESC, row[0] DESC } AS grades,
     COLLECT { UNWIND topic.grades AS grade RETURN grade ORDER BY grade DESC } AS ideal
WITH topic, grades, ideal,
     size([grade IN ideal WHERE grade >= $relevant_from]) AS relevant,
     size([grade IN ideal WHERE 0 <= grade < $relevant_from]) AS irrelevant,
     [i IN range(1, size(grades)) WHERE grades[i - 1] >= $relevant_from] AS hits,
     [i IN range(1, size(grades)) WHERE 0 <= grades[i - 1] < $relevant_from] AS misses
WITH *, CASE relevant WHEN 0 THEN 0.0 ELSE 1.0 / relevant END AS each,
     CASE WHEN irrelevant < relevant THEN irrelevant ELSE relevant END AS fewer,
     [order IN [grades, ideal, grades[..10], ideal[..10]] |
       reduce(sum = 0.0, i IN range(1, size(order)) |
              sum + CASE WHEN order[i - 1] > 0 THEN order[i - 1] * log(2) / log(1 + i) ELSE 0 END)] AS dcg
WITH topic,
     [k IN [3, 5, 10, 20, 30] | ['P@' + k, toFloat(size([rank IN hits WHERE rank <= k])) / k]] + [
       ['Rprec', each * size([rank IN hits WHERE rank <= relevant])],
       ['MAP', each * reduce(sum = 0.0, i IN range(1, size(hits)) | sum + toFloat(i) / hits[i - 1])],
       ['bpref', each * reduce(sum = 0.0, rank IN hits | sum + CASE fewer WHEN 0 THEN 1
                  ELSE 1 - toFloat(size([miss IN misses[..relevant] WHERE miss < rank])) / fewer END)],
       ['DCG', dcg[0]],
       ['nDCG', CASE WHEN dcg[1] > 0 THEN dcg[0] / dcg[1] ELSE 0.0 END],
       ['nDCG@10', CASE WHEN dcg[3] > 0 THEN dcg[2] / dcg[3] ELSE 0.0 END]
     ] AS measures
UNWIND range(0, size(measures) - 1) AS place
UNWIND [topic, null] AS group
WITH group, place, measures[place][0] AS measure, avg(measures[place][1]) AS value
RETURN group AS topic, measure, value
ORDER BY topic, place
