"""Files to records, records to tables, tables to Neo4j."""
