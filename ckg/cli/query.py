"""query."""

import json
import sys
from typing import Annotated

import typer

from ckg.cli.commands import command
from ckg.cli.help import Section
from ckg.errors import UsageError
from ckg.graph import PlainGraph
from ckg.table import Table


@command(
    section=Section.SHARE,
    quick=True,
    example="ckg query 'MATCH (p:Person) WHERE p.papers >= $n RETURN p.name' --param n=5",
)
def query(
    graph: PlainGraph,
    cypher: Annotated[str, typer.Argument(metavar="TEXT|FILE", help="One statement, or - for stdin.")],
    parameters: Annotated[
        list[str] | None,
        typer.Option("--param", "-p", metavar="NAME=VALUE", help="A value is JSON if it can be, otherwise text."),
    ] = None,
    write: Annotated[bool, typer.Option("--write", help="Let the statement change the graph.")] = False,
) -> Table:
    """Run your own Cypher, read-only unless --write."""
    text = sys.stdin.read() if cypher == "-" else cypher
    return graph.query(text, dict(map(_parameter, parameters or ())), write=write)


def _parameter(typed: str) -> tuple[str, object]:
    name, equals, value = typed.partition("=")
    if not (name and equals):
        raise UsageError(f"--param {typed} is not NAME=VALUE. Write it as: --param year=2020")
    name = name.strip().removeprefix("$")
    try:
        # Python would read the surname NaN as a number.
        return name, json.loads(value, parse_constant=str)
    except (ValueError, RecursionError):
        return name, value
