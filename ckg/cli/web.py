"""ties, namesakes, people discover and evaluate network."""

from pathlib import Path
from typing import Annotated

import typer

from ckg.cli.commands import command, evaluate, people
from ckg.cli.options import Among, Org, Top
from ckg.graph import PlainGraph
from ckg.table import Table

_AnyPerson = Annotated[str | None, typer.Argument(metavar="PERSON", help="An id or a name. [default: everyone]")]


@command(quick=True, example='ckg ties "Ada Byron" --top 10')
def ties(
    graph: PlainGraph,
    person: _AnyPerson = None,
    method: Annotated[
        str, typer.Option(metavar="NAME", help="combined, srs or usr from pages; ars from publications.")
    ] = "combined",
    top: Annotated[int | None, typer.Option(metavar="N", min=1, help="How many to list. [default: all]")] = None,
    min_strength: Annotated[float, typer.Option(metavar="X", min=0, max=1, help="Leave out weaker ties.")] = 0,
    among: Among = None,
    org: Org = None,
) -> Table:
    """Who is tied to whom on the web, with labels and pages."""
    return graph.ties(person, method=method.lower(), top=top, min_strength=min_strength, among=among, org=org)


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
    return graph.namesakes(
        name, method=method.lower(), groups=groups, accept=accept or (), reject=reject or (), reset=reset
    )


@command(people, quick=True, example="ckg people discover --min-pages 3")
def discover(
    graph: PlainGraph,
    person: _AnyPerson = None,
    min_pages: Annotated[int, typer.Option(metavar="N", min=1, help="The fewest pages that a name is on.")] = 2,
    top: Top = 50,
) -> Table:
    """New names that keep appearing on the known people's pages. Adds nobody."""
    return graph.people_discover(person, min_pages=min_pages, top=top)


@command(evaluate, quick=True, example="ckg evaluate network ties.csv coauthors.csv")
def network(
    graph: PlainGraph,
    found: Annotated[
        Path | None,
        typer.Argument(metavar="FOUND", help="Edges, as `ties` prints them. [default: combined ties]"),
    ] = None,
    truth: Annotated[
        Path | None,
        typer.Argument(metavar="TRUTH", help="Ids or names under a and b. [default: the co-authors]"),
    ] = None,
) -> Table:
    """Jaccard, precision, recall, F and average precision of a network."""
    return graph.evaluate_network(found, truth)
