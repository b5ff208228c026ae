"""Tables into Neo4j, by the import tool or over Bolt. Both give the same graph."""
