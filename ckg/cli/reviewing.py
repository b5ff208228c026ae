"""conflicts, match and assign."""

from pathlib import Path
from typing import Annotated

import typer

from ckg.cli.commands import command
from ckg.cli.options import Among, Org, Semantic, Since, Top, Until
from ckg.graph import PlainGraph
from ckg.table import Table

_Submissions = Annotated[
    Path, typer.Argument(metavar="FILE", help="Submissions, in any format of publications that `load` reads.")
]
_Years = Annotated[int, typer.Option(metavar="N", help="How many years back a conflict counts.")]
_AsOf = Annotated[str | None, typer.Option(metavar="WHEN", help="Count back from this date. [default: today]")]
_Columns = Annotated[
    list[str] | None,
    typer.Option("--column", metavar="HEADER=FIELD", help="Read a header as a field, as in `load`."),
]


@command(quick=True, example='ckg conflicts "Dan Jurafsky" "Ido Dagan" --years 3')
def conflicts(
    graph: PlainGraph,
    people: Annotated[list[str], typer.Argument(metavar="PERSON PERSON...", help="Ids or names.")],
    years: _Years = 5,
    as_of: _AsOf = None,
) -> Table:
    """Conflicts of interest between each two of some people."""
    return graph.conflicts(people, years=years, as_of=as_of)


@command(ranking=True, example="ckg match submissions.csv --among committee.txt")
def match(
    graph: PlainGraph,
    file: _Submissions,
    top: Top = 10,
    keep_conflicts: Annotated[
        bool, typer.Option("--keep-conflicts", help="Also rank people with a conflict, and give the reason.")
    ] = False,
    among: Among = None,
    org: Org = None,
    since: Since = None,
    until: Until = None,
    years: _Years = 5,
    as_of: _AsOf = None,
    semantic: Semantic = False,
    columns: _Columns = None,
) -> Table:
    """The best reviewers for each submission.

    People with a conflict are left out, and listed on stderr. Submissions are never stored or logged.
    """
    return graph.match(
        file,
        top=top,
        keep_conflicts=keep_conflicts,
        among=among,
        org=org,
        since=since,
        until=until,
        years=years,
        as_of=as_of,
        semantic=semantic,
        columns=columns or (),
    )


@command(example="ckg assign submissions.csv --among committee.txt --per-paper 3 --max-load 6")
def assign(
    graph: PlainGraph,
    file: _Submissions,
    per_paper: Annotated[int, typer.Option(metavar="N", help="Reviewers for each submission.")],
    max_load: Annotated[int, typer.Option(metavar="M", help="The most submissions for one reviewer.")],
    among: Among = None,
    org: Org = None,
    since: Since = None,
    until: Until = None,
    years: _Years = 5,
    as_of: _AsOf = None,
    semantic: Semantic = False,
    columns: _Columns = None,
) -> Table:
    """The best assignment of reviewers that has no conflict."""
    return graph.assign(
        file,
        per_paper=per_paper,
        max_load=max_load,
        among=among,
        org=org,
        since=since,
        until=until,
        years=years,
        as_of=as_of,
        semantic=semantic,
        columns=columns or (),
    )
