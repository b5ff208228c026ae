"""ties, namesakes and people discover."""

from typing import Annotated

import typer

from ckg.cli.commands import command, people
from ckg.cli.options import Among, Anyone, Org, Top
from ckg.graph import PlainGraph
from ckg.table import Table


@command(quick=True, example='ckg ties "Ada Byron" --top 10')
def ties(
    graph: PlainGraph,
    person: Anyone = None,
    method: Annotated[
        str, typer.Option(metavar="NAME", help="combined, srs or usr from pages; ars from publications.")
    ] = "combined",
    top: Annotated[int | None, typer.Option(metavar="N", min=1, help="How many to list. [default: all]")] = None,
    min_strength: Annotated[float, typer.Option(metavar="X", min=0, max=1, help="Leave out weaker ties.")] = 0,
    among: Among = None,
    org: Org = None,
) -> Table:
    """Who is tied to whom on the web, with labels and pages."""
    return graph.ties(person, method=method, top=top, min_strength=min_strength, among=among, org=org)


@command(quick=True, example='ckg namesakes "Ada Byron" --groups --accept 2 --reject 1')
def namesakes(
    graph: PlainGraph,
    name: Annotated[str | None, typer.Argument(metavar="NAME", help="A name that was searched for.")] = None,
    method: Annotated[str, typer.Option(metavar="NAME", help="cosine, or the paper's delta.")] = "cosine",
    groups: Annotated[bool, typer.Option("--groups", help="A row for each group, not for each page.")] = False,
    accept: Annotated[
        list[str] | None, typer.Option(metavar="GROUP|URL", help="This is the known person. May be repeated.")
    ] = None,
    reject: Annotated[
        list[str] | None, typer.Option(metavar="GROUP|URL", help="This is someone else. May be repeated.")
    ] = None,
    reset: Annotated[bool, typer.Option("--reset", help="Take back the corrections for this name.")] = False,
) -> Table:
    """Split a name's pages into people, and correct which one is meant."""
    return graph.namesakes(name, method=method, groups=groups, accept=accept or (), reject=reject or (), reset=reset)


@command(people, quick=True, example="ckg people discover --min-pages 3")
def discover(
    graph: PlainGraph,
    person: Anyone = None,
    min_pages: Annotated[int, typer.Option(metavar="N", min=1, help="The fewest pages that a name is on.")] = 2,
    top: Top = 50,
) -> Table:
    """New names that keep appearing on the known people's pages. Adds nobody."""
    return graph.people_discover(person, min_pages=min_pages, top=top)
