"""What `experts` and `similar` need besides their Cypher."""
