"""report."""

from pathlib import Path
from typing import Annotated

import typer

from ckg.cli.commands import command
from ckg.cli.help import Section
from ckg.cli.options import Among, Replace, Since, Top, Until
from ckg.graph import PlainGraph
from ckg.table import Table


@command(section=Section.SHARE, example='ckg report parsing.html --about "dependency parsing"')
def report(
    graph: PlainGraph,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The HTML file to write.")],
    about: Annotated[str | None, typer.Option(metavar="TEXT", help="Report on this topic.")] = None,
    person: Annotated[str | None, typer.Option("--person", metavar="PERSON", help="Report on this person.")] = None,
    org: Annotated[
        str | None,
        typer.Option(metavar="TEXT", help="Report on this organization, or keep another report to its people."),
    ] = None,
    top: Top = 10,
    k: Annotated[int | None, typer.Option("-k", metavar="N", min=1, help="How many groups. [default: chosen]")] = None,
    since: Since = None,
    until: Until = None,
    among: Among = None,
    replace: Replace = False,
) -> Table:
    """Write an HTML report on a topic, a person or an organization.

    It is one file that works offline, on a phone and in print: a summary, a network, groups, activity over
    the years, and a ranking with evidence.
    """
    return graph.report(
        file,
        about=about,
        person=person,
        org=org,
        top=top,
        k=k,
        since=since,
        until=until,
        among=among,
        replace=replace,
    )
