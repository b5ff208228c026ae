// Topics, and the blocks of the pass that finds them.
CYPHER 5 CREATE CONSTRAINT ckg_topic IF NOT EXISTS FOR (n:Topic) REQUIRE n.id IS UNIQUE;
CYPHER 5 CREATE CONSTRAINT ckg_stream_block IF NOT EXISTS FOR (n:StreamBlock) REQUIRE n.id IS UNIQUE;
