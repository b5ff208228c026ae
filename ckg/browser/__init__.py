"""What ckg adds to Neo4j Browser: a guide, a style sheet and saved queries."""
