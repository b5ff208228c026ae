"""Fetching publications from OpenAlex."""

from pathlib import Path
from typing import Annotated

import typer

from ckg.cli.commands import command, fetch
from ckg.cli.options import Since, Until
from ckg.graph import PlainGraph
from ckg.table import Table


@command(fetch, example="ckg fetch openalex --institution https://ror.org/00za53h95 --since 2020 --out works.jsonl")
def openalex(
    graph: PlainGraph,
    institution: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="An OpenAlex id, a ROR id or a name. Repeatable.")
    ] = None,
    author: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="An OpenAlex id, an ORCID or a name. Repeatable.")
    ] = None,
    filters: Annotated[
        list[str] | None,
        typer.Option("--filter", metavar="FILTER", help="In OpenAlex's syntax, such as type:article."),
    ] = None,
    since: Since = None,
    until: Until = None,
    file: Annotated[
        Path, typer.Option("--out", "--output", "-o", metavar="FILE", help="Where to write; .gz compresses.")
    ] = Path("openalex.jsonl"),
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Start again, and replace the file.")] = False,
) -> Table:
    """Download the works of institutions or authors.

    Set OPENALEX_API_KEY to your free key. If the day's budget runs out, the same command goes on later.
    """
    return graph.fetch_openalex(
        file,
        institutions=institution or (),
        authors=author or (),
        filters=filters or (),
        since=since,
        until=until,
        overwrite=overwrite,
    )
