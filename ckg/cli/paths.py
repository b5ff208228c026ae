"""path."""

from pathlib import Path
from typing import Annotated

import typer

from ckg.cli.commands import command
from ckg.cli.options import Among, Org, Since, Top, Until
from ckg.graph import PlainGraph
from ckg.table import Table

_End = Annotated[str | None, typer.Argument(metavar="[PERSON]", help="An id or a name.")]


@command(quick=True, example='ckg path "Dan Jurafsky" "Ido Dagan" --max-authors 20')
def path(
    graph: PlainGraph,
    source: _End = None,
    target: _End = None,
    pairs: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Many pairs (source,target), with their times.")
    ] = None,
    to_topic: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Reach the nearest experts on this topic.")
    ] = None,
    experts: Annotated[int, typer.Option(metavar="N", help="How many of the topic's experts count.")] = 20,
    top: Top = 5,
    max_hops: Annotated[int, typer.Option(metavar="N", help="The longest chain.")] = 7,
    avoid: Annotated[
        list[str] | None, typer.Option(metavar="PERSON", help="Never pass this person. May be repeated.")
    ] = None,
    via: Annotated[str | None, typer.Option(metavar="PERSON", help="Pass through this person.")] = None,
    since: Since = None,
    until: Until = None,
    max_authors: Annotated[
        int | None, typer.Option(metavar="N", help="Ignore papers with more authors than this.")
    ] = None,
    organizations: Annotated[
        bool, typer.Option("--organizations", help="Also go through shared organizations.")
    ] = False,
    ties: Annotated[
        str | None, typer.Option(metavar="METHOD", help="Also walk the ties of `ckg ties`, such as combined.")
    ] = None,
    org: Org = None,
    among: Among = None,
) -> Table:
    """How to reach someone: the best chains of co-authors."""
    return graph.path(
        source,
        target,
        pairs=pairs,
        to_topic=to_topic,
        experts=experts,
        top=top,
        max_hops=max_hops,
        avoid=avoid or (),
        via=via,
        since=since,
        until=until,
        max_authors=max_authors,
        organizations=organizations,
        ties=ties,
        org=org,
        among=among,
    )
