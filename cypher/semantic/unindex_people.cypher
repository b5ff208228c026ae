// Drop the vector index of people, which cannot hold the vectors of two models.
CYPHER 5
DROP INDEX ckg_people_by_meaning IF EXISTS
