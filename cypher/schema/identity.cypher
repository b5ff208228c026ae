// Finding people by the ids that they once had, or also have.
CYPHER 5 CREATE CONSTRAINT ckg_former_id IF NOT EXISTS FOR (n:FormerId) REQUIRE n.id IS UNIQUE;
CYPHER 5 CREATE FULLTEXT INDEX ckg_aliases IF NOT EXISTS FOR (n:Person) ON EACH [n.aliases, n.profile_mentions]
OPTIONS {indexConfig: {`fulltext.analyzer`: 'keyword'}};
