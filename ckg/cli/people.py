"""people show and people find."""

from typing import Annotated

import typer

from ckg.cli.commands import command, people
from ckg.cli.options import Org, Person, Top
from ckg.graph import PlainGraph
from ckg.table import Table


@command(people, quick=True, example='ckg people show "Dan Jurafsky"')
def show(graph: PlainGraph, person: Person) -> Table:
    """What the graph knows of one person."""
    return graph.people_show(person)


@command(people, quick=True, example="ckg people find jurafsky")
def find(
    graph: PlainGraph,
    name: Annotated[str, typer.Argument(metavar="NAME", help="A name, or the start of its words.")],
    top: Top = 20,
    org: Org = None,
) -> Table:
    """People whose names fit, or come close."""
    return graph.people_find(name, top=top, org=org)
