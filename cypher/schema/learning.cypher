// Judgments, their topics and the learned ranker. They name people by id and have no edges, so no load touches them.
CYPHER 5 CREATE CONSTRAINT ckg_judged_topic IF NOT EXISTS FOR (n:JudgedTopic) REQUIRE n.id IS UNIQUE;
CYPHER 5 CREATE CONSTRAINT ckg_judgment IF NOT EXISTS FOR (n:Judgment) REQUIRE n.id IS UNIQUE;
CYPHER 5 CREATE CONSTRAINT ckg_ranker IF NOT EXISTS FOR (n:Ranker) REQUIRE n.id IS UNIQUE;
