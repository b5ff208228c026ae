"""judge pool, next, import and export."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from ckg import progress
from ckg.cli.commands import command, subcommands
from ckg.cli.help import Section
from ckg.graph import PlainGraph
from ckg.learning import STRATEGIES
from ckg.learning.judgments import GRADES
from ckg.store import Row
from ckg.table import Table

judging = subcommands("judge", "Grade the experts found for a topic.", Section.MEASURE)

_Topics = Annotated[Path | None, typer.Option(metavar="FILE", help="An id, a tab and a text on each line.")]
_CHOICES = ", ".join(f"{grade} {meaning}" for grade, meaning in GRADES.items()) + "; s skips, q quits"


@command(judging, quick=True, example='ckg judge pool "machine translation"')
def pool(
    graph: PlainGraph,
    text: Annotated[str | None, typer.Argument(metavar="[TEXT]", help="One topic.")] = None,
    topics: _Topics = None,
    top: Annotated[int, typer.Option(metavar="N", min=1, help="How many of each method's people.")] = 30,
) -> Table:
    """Gather the people to judge, from several methods."""
    return graph.judge_pool(text, topics=topics, top=top)


@command(judging, quick=True, example="ckg judge next --judge ana --count 20")
def next_(
    graph: PlainGraph,
    count: Annotated[int | None, typer.Option(metavar="N", min=1, help="Stop after this many.")] = None,
    strategy: Annotated[str, typer.Option(metavar="NAME", help=", ".join(STRATEGIES) + ".")] = "elo-two-stage",
    topic: Annotated[str | None, typer.Option(metavar="ID", help="Ask only about this topic.")] = None,
    judge: Annotated[str | None, typer.Option(metavar="NAME", help="Who you are. [default: your login]")] = None,
    only_list: Annotated[bool, typer.Option("--list", help="Show what would be asked.")] = False,
) -> Table:
    """Grade the people whose grades teach the most."""
    ask = None if only_list else _ask
    return graph.judge_next(ask, count=count, strategy=strategy, topic=topic, judge=judge)


@command(judging, quick=True, example="ckg judge import qrels.txt --topics topics.tsv")
def import_(
    graph: PlainGraph,
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="TREC qrels, CSV or workbooks.")],
    topics: _Topics = None,
    judge: Annotated[
        str | None, typer.Option(metavar="NAME", help="Whose they are. [default: the file's name]")
    ] = None,
) -> Table:
    """Store grades from files."""
    return graph.judge_import(*files, topics=topics, judge=judge)


@command(judging, ranking=True, quick=True, example="ckg judge export sheet.csv --judge ana")
def export(
    graph: PlainGraph,
    file: Annotated[
        Path | None,
        typer.Argument(metavar="[FILE]", help="A .csv is a sheet to fill in; others are TREC qrels."),
    ] = None,
    judge: Annotated[str | None, typer.Option(metavar="NAME", help="Only this judge's grades.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Write over FILE if it exists.")] = False,
) -> Table | None:
    """Print the mean grades, or write them to a file."""
    means = graph.judge_export(file, judge=judge, force=force)
    return None if file else means


def _ask(question: Row) -> int | None:
    """The dialogue is on stderr, so that stdout holds only the result."""
    years = f", {question['first']} to {question['last']}" if question.get("first") else ""
    facts = [
        question["name"],
        f"{question.get('papers', 0)} papers{years}",
        *question.get("organizations", ()),
    ]
    lines = [f"\nTopic: {question['text']}  ({question['left']:,} more after this)", "; ".join(facts)]
    progress.note("\n".join([*lines, *(f"  - {line}" for line in question["evidence"]), _CHOICES]))
    while True:
        print("Grade: ", end="", file=sys.stderr, flush=True)
        answer = input().strip().lower()
        if answer in ("q", "quit"):
            raise EOFError
        if answer in ("s", "skip"):
            return None
        if answer in map(str, GRADES):
            return int(answer)
        progress.note(f"Type one of: {_CHOICES}")
