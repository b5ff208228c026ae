// The one marker node. The write lock rests on this constraint.
CYPHER 5 CREATE CONSTRAINT ckg_marker IF NOT EXISTS FOR (n:CkgMarker) REQUIRE n.id IS UNIQUE
