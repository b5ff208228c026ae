"""The local server, and backups."""

from pathlib import Path
from typing import Annotated

import typer

from ckg.cli.commands import command, server
from ckg.cli.help import Section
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


@command(section=Section.KEEP, example="ckg backup institute.ckg")
def backup(graph: PlainGraph, file: Annotated[Path, typer.Argument(metavar="FILE")]) -> None:
    """Copy the whole local graph into one file."""
    graph.backup(file)


@command(section=Section.KEEP, example="ckg restore institute.ckg --home new-graph")
def restore(
    graph: PlainGraph,
    file: Annotated[Path, typer.Argument(metavar="FILE")],
    replace: Annotated[bool, typer.Option("--replace", help="Overwrite the graph that is there.")] = False,
) -> None:
    """Make a backup the local graph."""
    graph.restore(file, replace=replace)
