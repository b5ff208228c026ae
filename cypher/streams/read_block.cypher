// The documents of one block, in order.
// Columns: dates, titles, texts
// :params {number: 0}
CYPHER 5
MATCH (block:StreamBlock {id: toString($number)})
UNWIND block.nodes AS node
MATCH (document) WHERE elementId(document) = node
RETURN collect(coalesce(document.date, '')) AS dates, collect(coalesce(document.title, '')) AS titles,
       collect(coalesce(document.text, '')) AS texts
