"""browse."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from ckg.cli.commands import command
from ckg.cli.help import Section
from ckg.cli.options import Replace
from ckg.graph import PlainGraph
from ckg.table import Table


@command(section=Section.SHARE, quick=True, example="ckg browse")
def browse(
    graph: PlainGraph,
    no_open: Annotated[bool, typer.Option("--no-open", help="Only print the address.")] = False,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="Only write the style and the queries, for another server's Browser."),
    ] = None,
    replace: Replace = False,
) -> Table:
    """Explore the graph in Neo4j Browser, with a guide.

    The password is shown on a terminal, and never written to a pipe or a log.
    """
    if save:
        return graph.save_browser_files(save, replace=replace)
    return graph.browse(open_browser=not no_open, show_password=sys.stdout.isatty())
