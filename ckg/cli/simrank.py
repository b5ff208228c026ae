"""simrank."""

from typing import Annotated

import typer

from ckg.api.simrank import KINDS, METHODS
from ckg.cli.commands import command
from ckg.cli.options import Among, Org, Since, Top, Until
from ckg.graph import PlainGraph
from ckg.network import DECAY
from ckg.table import Table


@command(ranking=True, quick=True, example="ckg simrank --of venue --since 2020 --top 5")
def simrank(
    graph: PlainGraph,
    of: Annotated[str, typer.Option(metavar="|".join(KINDS), help="What to compare.")] = "person",
    method: Annotated[str, typer.Option(metavar="|".join(METHODS), help="How to compute it.")] = "pruned",
    decay: Annotated[float, typer.Option(metavar="C", help="What each step away keeps, below 1.")] = DECAY,
    terms: Annotated[bool, typer.Option("--terms", help="Also link by shared words.")] = False,
    top: Top = 10,
    since: Since = None,
    until: Until = None,
    org: Org = None,
    among: Among = None,
) -> Table:
    """Everyone's most similar others by links alone, stored for Browser."""
    return graph.simrank(
        of, method=method, decay=decay, terms=terms, top=top, since=since, until=until, org=org, among=among
    )
