"""fetch search."""

from pathlib import Path
from typing import Annotated

import typer

from ckg.cli.commands import command, fetch
from ckg.cli.options import Columns, Sheets
from ckg.graph import PlainGraph
from ckg.table import Table


@command(fetch, example="ckg fetch search people.csv --url http://localhost:8888 --out pages.jsonl")
def search(
    graph: PlainGraph,
    sheet: Annotated[Path, typer.Argument(metavar="SHEET", help="A people sheet.")],
    out: Annotated[Path, typer.Option("--out", "-o", metavar="FILE", help="Where the results go.")] = Path(
        "pages.jsonl"
    ),
    engine: Annotated[
        str, typer.Option(metavar="NAME", help="searxng, or brave with the key in $BRAVE_API_KEY.")
    ] = "searxng",
    url: Annotated[
        str | None,
        typer.Option("--url", metavar="URL", help="The service's address. [default: $SEARXNG_URL]"),
    ] = None,
    pages: Annotated[int, typer.Option(metavar="N", help="Pages of results for each name, up to 10.")] = 2,
    pairs: Annotated[
        int | None,
        typer.Option(metavar="N", help="Pairs to search, at four calls each. [default: one a name]"),
    ] = None,
    max_calls: Annotated[int, typer.Option(metavar="N", help="The most calls in this run, retries included.")] = 500,
    rate: Annotated[float, typer.Option(metavar="X", help="The most calls a second.")] = 1,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="State the number of calls, and make none.")] = False,
    columns: Columns = None,
    sheets: Sheets = None,
) -> Table:
    """Search the web for a sheet's names and likeliest pairs. Run it again to resume."""
    return graph.fetch_search(
        sheet,
        out,
        engine=engine,
        url=url,
        pages=pages,
        pairs=pairs,
        max_calls=max_calls,
        rate=rate,
        dry_run=dry_run,
        columns=columns or (),
        sheets=sheets or (),
    )
