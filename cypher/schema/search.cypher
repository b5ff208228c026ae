// Finding documents by their words, and people by their names and signatures.
CYPHER 5 CREATE FULLTEXT INDEX ckg_documents IF NOT EXISTS FOR (n:Document) ON EACH [n.title, n.text, n.venue]
OPTIONS {indexConfig: {`fulltext.analyzer`: 'english'}};
CYPHER 5 CREATE FULLTEXT INDEX ckg_names IF NOT EXISTS FOR (n:Person) ON EACH [n.name_words]
OPTIONS {indexConfig: {`fulltext.analyzer`: 'whitespace'}};
CYPHER 5 CREATE INDEX ckg_person_key IF NOT EXISTS FOR (n:Person) ON (n.key);
CYPHER 5 CREATE FULLTEXT INDEX ckg_signatures IF NOT EXISTS FOR (n:Person) ON EACH [n.signature]
OPTIONS {indexConfig: {`fulltext.analyzer`: 'whitespace'}};
