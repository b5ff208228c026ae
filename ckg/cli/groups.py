"""groups and simtree."""

from typing import Annotated

import typer

from ckg.api.groups import METHODS
from ckg.cli.commands import command
from ckg.cli.options import Among, Org, Since, Until
from ckg.graph import PlainGraph
from ckg.network.selection import PLURALS
from ckg.table import Table


@command(quick=True, example="ckg groups --of person -k 12 --since 2018 --overview")
def groups(
    graph: PlainGraph,
    of: Annotated[str, typer.Option(metavar="|".join(PLURALS), help="What to group.")] = "person",
    k: Annotated[int | None, typer.Option("-k", metavar="N", min=1, help="How many groups. [default: chosen]")] = None,
    method: Annotated[str, typer.Option(metavar="NAME", help=f"One of: {', '.join(METHODS)}.")] = "consensus",
    terms: Annotated[bool, typer.Option("--terms", help="Let the link methods follow words too.")] = False,
    overview: Annotated[bool, typer.Option("--overview", help="One row a group, not one a member.")] = False,
    top: Annotated[int | None, typer.Option(metavar="N", min=1, help="Only each group's most central members.")] = None,
    since: Since = None,
    until: Until = None,
    org: Org = None,
    among: Among = None,
) -> Table:
    """Which groups exist, with their labels, central members and venues."""
    if overview:
        return graph.group_overview(of, k, method=method, terms=terms, since=since, until=until, org=org, among=among)
    return graph.groups(of, k, method=method, terms=terms, top=top, since=since, until=until, org=org, among=among)


@command(quick=True, example="ckg simtree person-2-7")
def simtree(
    graph: PlainGraph,
    branch: Annotated[
        str, typer.Argument(metavar="[BRANCH]", help=f"An id, or a root: {', '.join(PLURALS)}.")
    ] = "person",
) -> Table:
    """Walk down the hierarchy that LinkClus builds."""
    return graph.simtree(branch)
