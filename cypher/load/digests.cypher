// The digests of every node that a load wrote, as one row of columns a label.
// Columns: label, id, node, stored_row, stored_links (-1 while a node's edges are being rewritten)
CYPHER 5
MATCH (n:Person|Document|Url|Venue|Organization|Term|Entity|Category)
WHERE n._row IS NOT NULL
WITH n, head([label IN ['Publication', 'Term', 'Person', 'Section', 'Page', 'Post', 'Url', 'Venue',
                        'Organization', 'Entity', 'Category'] WHERE label IN labels(n)]) AS label
RETURN label, collect(n.id) AS id, collect(elementId(n)) AS node, collect(n._row) AS stored_row,
       collect(coalesce(n._links, -1)) AS stored_links
