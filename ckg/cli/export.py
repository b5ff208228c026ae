"""export."""

from pathlib import Path
from typing import Annotated

import typer

from ckg.cli.commands import command
from ckg.cli.help import Section
from ckg.cli.options import Among, Org, Replace, Since, Until
from ckg.graph import PlainGraph
from ckg.table import Table


@command(section=Section.SHARE, quick=True, example='ckg export parsing.gexf --about "parsing" --since 2015')
def export(
    graph: PlainGraph,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Its suffix tells the format.")],
    network: Annotated[str, typer.Option(metavar="KIND", help="coauthors, ties, publications or all.")] = "coauthors",
    as_format: Annotated[
        str | None,
        typer.Option("--as", metavar="FORMAT", help="graphml, gexf, vosviewer, pajek, csv or xlsx."),
    ] = None,
    about: Annotated[str | None, typer.Option(metavar="TEXT", help="Only the experts on this topic.")] = None,
    person: Annotated[
        str | None, typer.Option("--person", metavar="PERSON", help="Only this person and their co-authors.")
    ] = None,
    group: Annotated[int | None, typer.Option(metavar="N", help="Only this group of `ckg groups`.")] = None,
    top: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            min=1,
            help="Keep the best experts (100 by default), the closest co-authors or else the most published.",
        ),
    ] = None,
    since: Since = None,
    until: Until = None,
    org: Org = None,
    among: Among = None,
    method: Annotated[str, typer.Option(metavar="NAME", help="The method of --network ties.")] = "combined",
    replace: Replace = False,
) -> Table:
    """Write a network for Gephi, VOSviewer, Pajek or Excel.

    FILE ends in .graphml, .gexf, .net (Pajek), .xlsx, .csv (NAME-nodes.csv and NAME-edges.csv) or .txt
    (VOSviewer's NAME-map.txt and NAME-network.txt). People carry their group from the last `ckg groups`.
    """
    return graph.export(
        file,
        network,
        as_format=as_format,
        method=method,
        replace=replace,
        about=about,
        person=person,
        group=group,
        top=top,
        since=since,
        until=until,
        org=org,
        among=among,
    )
