// The pages on which a person is mentioned. Only those that their own searches found have a group and names.
// Columns: address, group, names (as searched for)
// :params {person: 'ada-byron'}
CYPHER 5
MATCH (:Person {id: $person})-[mention:MENTIONED_ON]->()-[:AT]->(url)
RETURN url.id AS address, mention.group AS group, coalesce(mention.names, []) AS names
ORDER BY address
