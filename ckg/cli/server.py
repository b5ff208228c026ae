"""The local server."""

from ckg.cli.commands import command, server
from ckg.graph import PlainGraph
from ckg.table import Table


@command(server, example="ckg server start")
def start(graph: PlainGraph) -> Table:
    """Start the local Neo4j, and show where it listens."""
    return graph.server_start()


@command(server, example="ckg server stop")
def stop(graph: PlainGraph) -> None:
    """Stop the local Neo4j. The graph stays on disk."""
    graph.server_stop()
