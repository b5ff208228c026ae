"""The connection to Neo4j, and running a .cypher file on it."""

from ckg.store.connection import Row, Store

__all__ = ["Row", "Store"]
