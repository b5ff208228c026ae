"""Putting data in, and taking it out."""

from pathlib import Path
from typing import Annotated

import typer

from ckg.cli.commands import command
from ckg.cli.help import Section
from ckg.cli.options import AsFormat, Columns, Files, Sheets
from ckg.graph import PlainGraph
from ckg.table import Table


@command(section=Section.LOAD, example="ckg demo", quick=True)
def demo(graph: PlainGraph) -> Table:
    """Try ckg on a small invented community.

    It has a home of its own, whatever --home, CKG_HOME and NEO4J_URI say.
    """
    return graph.demo()


@command(section=Section.LOAD, example="ckg load scopus.csv staff.xlsx exports/", quick=True)
def load(
    graph: PlainGraph,
    files: Files,
    source: Annotated[str | None, typer.Option(metavar="NAME", help="A name for what is loaded.")] = None,
    replace: Annotated[bool, typer.Option("--replace", help="Swap the source of that name for this.")] = False,
    as_format: AsFormat = None,
    columns: Columns = None,
    sheets: Sheets = None,
    id_prefix: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Put this before the files' own ids, to keep them apart.")
    ] = None,
    categories: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A TOML file that groups profile sections.")
    ] = None,
) -> Table:
    """Load exports, staff sheets, search results or dated texts.

    The format is told from the content. Loading the same records again changes nothing.
    """
    return graph.load(
        files,
        source=source,
        replace=replace,
        as_format=as_format,
        columns=columns or (),
        sheets=sheets or (),
        id_prefix=id_prefix,
        categories=categories,
    )


@command(section=Section.LOAD, example="ckg sources", quick=True)
def sources(graph: PlainGraph) -> Table:
    """List what was loaded."""
    return graph.sources()


@command(section=Section.LOAD, example="ckg unload scopus.csv", quick=True)
def unload(
    graph: PlainGraph, source: Annotated[str, typer.Argument(metavar="SOURCE", help="Its name or id.")]
) -> Table:
    """Take a source out. What others also gave stays."""
    return graph.unload(source)


@command(section=Section.LOAD, example="ckg status", quick=True)
def status(graph: PlainGraph) -> Table:
    """Count what the graph holds."""
    return graph.status()


@command(section=Section.KEEP, example="ckg repair", quick=True)
def repair(graph: PlainGraph) -> Table:
    """Finish a write that was cut short."""
    return graph.repair()
