"""A community knowledge graph on Neo4j."""
