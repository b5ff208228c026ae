"""evaluate ranking, groups, network and summaries."""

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


@command(evaluate, quick=True, example="ckg evaluate network ties.csv coauthors.csv")
def network(
    graph: PlainGraph,
    found: Annotated[
        Path | None,
        typer.Argument(metavar="FOUND", help="Edges, as `ties` prints them. [default: combined ties]"),
    ] = None,
    truth: Annotated[
        Path | None,
        typer.Argument(metavar="TRUTH", help="Ids or names under a and b. [default: the co-authors]"),
    ] = None,
) -> Table:
    """Jaccard, precision, recall, F and average precision of a network."""
    return graph.evaluate_network(found, truth)


@command(evaluate, example="ckg evaluate summaries summaries.csv references.jsonl")
def summaries(
    graph: PlainGraph,
    found: Annotated[Path, typer.Argument(metavar="FOUND", help="What `summarize` printed as CSV or JSON.")],
    truth: Annotated[Path, typer.Argument(metavar="TRUTH", help="References, with columns topic and summary.")],
) -> Table:
    """ROUGE-1 and ROUGE-2 of summaries."""
    return graph.evaluate_summaries(found, truth)
