"""evaluate ranking."""

from pathlib import Path
from typing import Annotated

import typer

from ckg.cli.commands import command, evaluate
from ckg.graph import PlainGraph
from ckg.table import Table


@command(evaluate, quick=True, example="ckg evaluate ranking run.txt qrels.txt --per-topic")
def ranking(
    graph: PlainGraph,
    run: Annotated[Path, typer.Argument(metavar="RUN", help="A TREC run, as --format trec prints it.")],
    qrels: Annotated[
        Path | None, typer.Argument(metavar="[QRELS]", help="TREC judgments. [default: the stored ones]")
    ] = None,
    per_topic: Annotated[bool, typer.Option("--per-topic", help="Each topic's values, then the means.")] = False,
    relevant_from: Annotated[
        float | None,
        typer.Option(metavar="GRADE", help="The lowest relevant grade. [default: 1; 2 for stored judgments]"),
    ] = None,
    judged_only: Annotated[bool, typer.Option("--judged-only", help="Pass over what nobody judged.")] = False,
) -> Table:
    """P@k, R-precision, MAP, bpref, DCG and nDCG of a ranking."""
    return graph.evaluate_ranking(run, qrels, per_topic=per_topic, relevant_from=relevant_from, judged_only=judged_only)
