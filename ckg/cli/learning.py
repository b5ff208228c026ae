"""learn and learn simulate."""

from pathlib import Path
from typing import Annotated

import typer

from ckg.cli.commands import app, command
from ckg.cli.help import Section
from ckg.cli.options import Plot
from ckg.graph import PlainGraph
from ckg.learning import STRATEGIES
from ckg.table import Table

_alone = typer.Typer()


@command(_alone, example="ckg learn")
def learn(
    graph: PlainGraph,
    context: typer.Context,
    forget: Annotated[bool, typer.Option("--forget", help="Drop the ranker; the judgments stay.")] = False,
) -> Table | None:
    """Train a ranker for `experts` on the judgments."""
    return None if context.invoked_subcommand else graph.learn(forget=forget)


# `learn` is a command that also has a subcommand, so it becomes its group's callback.
_itself = _alone.registered_commands[0]
_group = typer.Typer(callback=_itself.callback, invoke_without_command=True, rich_markup_mode=None)
app.add_typer(_group, name="learn", help=_itself.help, epilog=_itself.epilog, rich_help_panel=Section.MEASURE)


@command(_group, example="ckg learn simulate S1.txt S2.txt S3.txt --test S5.txt --plot curves.png")
def simulate(
    graph: PlainGraph,
    train: Annotated[list[Path], typer.Argument(metavar="TRAIN...", help="SVMlight files to take labels from.")],
    test: Annotated[Path, typer.Option(metavar="FILE", help="The SVMlight file to measure on.")],
    strategies: Annotated[
        list[str] | None,
        typer.Option("--strategy", metavar="NAME", help=f"Only some of: {', '.join(STRATEGIES)}."),
    ] = None,
    seeds: Annotated[int, typer.Option(metavar="N", min=1, help="How often to replay each.")] = 5,
    labels: Annotated[int, typer.Option(metavar="N", min=1, help="Where the curves end.")] = 4000,
    plot: Plot = None,
) -> Table:
    """How many labels each way of choosing them needs."""
    chosen = strategies or STRATEGIES
    return graph.learn_simulate(*train, test=test, strategies=chosen, seeds=seeds, labels=labels, plot=plot)
