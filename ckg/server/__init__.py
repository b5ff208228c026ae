"""The local Neo4j: jars, settings, start, stop and the admin tool."""
