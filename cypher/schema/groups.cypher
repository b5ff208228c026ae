// Groups, and the inner nodes of SimTrees.
CYPHER 5 CREATE CONSTRAINT ckg_group IF NOT EXISTS FOR (n:Group) REQUIRE n.id IS UNIQUE;
CYPHER 5 CREATE CONSTRAINT ckg_branch IF NOT EXISTS FOR (n:Branch) REQUIRE n.id IS UNIQUE;
