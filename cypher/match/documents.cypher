// Every document that speaks for someone. It takes no parameter, so the server learns nothing of the submissions.
// Columns: documents (2,000 a row, since the driver is slow for each row), as maps of node (element id), title,
// text, date, label (for evidence), people (ids)
CYPHER 5
MATCH (document:Publication|Section|Page)
WITH document ORDER BY document.id, document:Publication
WITH collect(document) AS documents
UNWIND range(0, size(documents) - 1, 2000) AS start
RETURN COLLECT {
  UNWIND documents[start..start + 2000] AS document
  WITH document, [(document)<-[link:WROTE|HAS_SECTION|MENTIONED_ON]-(person)
                  WHERE type(link) <> 'MENTIONED_ON' OR link.about | person.id] AS people
  WHERE people <> []
  RETURN document {
    .title, .date, node: elementId(document), text: left(document.text, 20000), people: people,
    label: CASE WHEN document:Section THEN document.entity + ': ' + left(document.text, 160)
                ELSE coalesce(document.title, document.id) + coalesce(' (' + document.year + ')', '') END
  }
} AS documents
