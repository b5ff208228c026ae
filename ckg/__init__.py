"""A community knowledge graph on Neo4j."""

from typing import TYPE_CHECKING

from ckg.errors import CkgError

if TYPE_CHECKING:
    from ckg.graph import Graph

__all__ = ["CkgError", "Graph"]


def __getattr__(name: str) -> object:
    """Graph is imported on first use, so that importing one module of ckg does not import them all."""
    if name == "Graph":
        from ckg.graph import Graph

        return Graph
    raise AttributeError(f"module 'ckg' has no attribute {name!r}")
