"""Reviewing and correcting people."""

from typing import Annotated

import typer

from ckg.cli.commands import command, people
from ckg.cli.decisions import Bulk, add_decision_commands, in_bulk
from ckg.cli.options import Anyone, Top
from ckg.errors import UsageError
from ckg.graph import PlainGraph
from ckg.table import Table


@command(people, quick=True, example='ckg people mentions "Yang Liu" --format csv')
def mentions(graph: PlainGraph, person: Anyone = None) -> Table:
    """Who each printed name became."""
    return graph.people_mentions(person)


@command(people, example="ckg people review --top 100 --format csv > review.csv")
def review(graph: PlainGraph, person: Anyone = None, top: Top = 20) -> Table:
    """Doubtful cases, the most consequential first.

    Write merge or split in the column `decision` of the CSV, and give it to `ckg people apply`.
    """
    return graph.people_review(person, top=top)


@command(people, quick=True, example='ckg people merge "Diana Inkpen" "Diana Zaiu"')
def merge(
    graph: PlainGraph,
    persons: Annotated[list[str] | None, typer.Argument(metavar="PERSON PERSON...", help="Ids or names.")] = None,
    file: Bulk = None,
) -> Table:
    """Make several people one."""
    if file:
        return in_bulk(graph, file, "person", "merge", persons)
    return graph.people_merge(*persons or ())


@command(people, quick=True, example="ckg people split yang-liu P19-1500 D19-1387")
def split(
    graph: PlainGraph,
    person: Annotated[str, typer.Argument(metavar="PERSON", help="An id or a name.", show_default=False)] = "",
    chosen: Annotated[
        list[str] | None,
        typer.Argument(metavar="[PUBLICATION]...", help="Ids of publications or mentions, or the word `profile`."),
    ] = None,
    name: Annotated[str | None, typer.Option(metavar="TEXT", help="Every mention that is printed so.")] = None,
    to: Annotated[str | None, typer.Option(metavar="PERSON", help="Who gets them. [default: a new person]")] = None,
    apart_from: Annotated[
        str | None,
        typer.Option("--from", metavar="PERSON", help="Instead: this other person is someone else."),
    ] = None,
    file: Bulk = None,
) -> Table:
    """Take publications from a person, or keep two people apart."""
    if file:
        return in_bulk(graph, file, "person", "split", person or name or to or apart_from)
    if not person:
        raise UsageError("Name the person to split, or give --file.")
    return graph.people_split(person, *chosen or (), name=name, to=to, apart_from=apart_from)


add_decision_commands(people, "people", "person")
