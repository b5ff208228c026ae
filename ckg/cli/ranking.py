"""experts and similar."""

from pathlib import Path
from typing import Annotated

import typer

from ckg.api.similar import METHODS
from ckg.cli.commands import command
from ckg.cli.options import Among, Org, Semantic, Since, Top, Until
from ckg.errors import UsageError
from ckg.graph import PlainGraph
from ckg.table import Table


@command(ranking=True, quick=True, example='ckg experts "machine translation evaluation" --since 2018')
def experts(
    graph: PlainGraph,
    text: Annotated[str | None, typer.Argument(metavar="[TEXT]", help="A phrase, or a whole abstract.")] = None,
    topics: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Many topics: an id, a tab and a text on each line.")
    ] = None,
    top: Top = 10,
    since: Since = None,
    until: Until = None,
    org: Org = None,
    among: Among = None,
    semantic: Semantic = False,
) -> Table:
    """Who knows about a topic, and the documents that show it."""
    return graph.experts(
        text, topics=topics, top=top, since=since, until=until, org=org, among=among, semantic=semantic
    )


@command(ranking=True, quick=True, example='ckg similar "Dan Jurafsky" --weight research=2')
def similar(
    graph: PlainGraph,
    person: Annotated[str | None, typer.Argument(metavar="[PERSON]", help="An id or a name.")] = None,
    people: Annotated[Path | None, typer.Option(metavar="FILE", help="Many people, one a line.")] = None,
    method: Annotated[str, typer.Option(metavar="|".join(METHODS), help="How to compare.")] = "weighted",
    weights: Annotated[
        list[str] | None,
        typer.Option("--weight", metavar="CATEGORY=N", help="Stress a category or a section; 0 leaves it out."),
    ] = None,
    top: Top = 10,
    since: Since = None,
    until: Until = None,
    org: Org = None,
    among: Among = None,
    semantic: Semantic = False,
) -> Table:
    """Who is like a person, and the terms that they share."""
    return graph.similar(
        person,
        people=people,
        method=method,
        weights=dict(map(_weight, weights or ())),
        top=top,
        since=since,
        until=until,
        org=org,
        among=among,
        semantic=semantic,
    )


def _weight(typed: str) -> tuple[str, float]:
    name, _, number = typed.rpartition("=")
    try:
        return name, float(number.replace(",", "."))
    except ValueError:
        raise UsageError(f"--weight {typed} is not CATEGORY=N. Write it as: --weight research=2") from None
