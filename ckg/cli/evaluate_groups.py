"""evaluate groups."""

from pathlib import Path
from typing import Annotated

import typer

from ckg.cli.commands import command, evaluate
from ckg.graph import PlainGraph
from ckg.table import Table


@command(evaluate, example="ckg evaluate groups mentions.csv truth.csv")
def groups(
    graph: PlainGraph,
    found: Annotated[
        Path,
        typer.Argument(
            metavar="FOUND", help="What `groups`, `namesakes`, `topics --members` or `people mentions` gave."
        ),
    ],
    truth: Annotated[Path, typer.Argument(metavar="TRUTH", help="The same items, with a column `label` or `person`.")],
) -> Table:
    """B-cubed and pairwise precision, recall and F, pair accuracy and NMI of a grouping."""
    return graph.evaluate_groups(found, truth)
