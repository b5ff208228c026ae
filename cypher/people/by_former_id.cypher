// Who each id means now, where it is another input id of theirs or the id of one of their mentions.
// Columns: former, id
// :params {ids: ['orcid:0000-0002-1825-0097']}
CYPHER 5
MATCH (person:Person)
UNWIND coalesce(person.aliases, []) + coalesce(person.profile_mentions, [])
       + [(person)-[wrote:WROTE]->() | wrote.mention] AS joined
UNWIND split(joined, ' ') + joined AS former
WITH DISTINCT former, person WHERE former IN $ids
RETURN former, person.id AS id
ORDER BY former, id
