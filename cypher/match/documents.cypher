// Every document that speaks for someone. It takes no parameter, so the server learns nothing of the submissions.
// Columns: node (element id), title, text, date, label (for evidence), people (ids)
CYPHER 5
MATCH (document:Publication|Section|Page)
WITH document, [(document)<-[link:WROTE|HAS_SECTION|MENTIONED_ON]-(person)
                WHERE type(link) <> 'MENTIONED_ON' OR link.about | person.id] AS people
WHERE people <> []
WITH document, people ORDER BY document.id, document:Publication
RETURN elementId(document) AS node, document.title AS title, left(document.text, 20000) AS text, document.date AS date,
       CASE WHEN document:Section THEN document.entity + ': ' + left(document.text, 160)
            ELSE coalesce(document.title, document.id) + coalesce(' (' + document.year + ')', '') END AS label,
       people
