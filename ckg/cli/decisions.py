"""What the commands that correct people, organizations and venues share."""

from pathlib import Path
from typing import Annotated

import typer

from ckg.cli.commands import command
from ckg.errors import UsageError
from ckg.graph import PlainGraph
from ckg.table import Table

Bulk = Annotated[
    Path | None,
    typer.Option("--file", metavar="FILE", help="An edited review, as `apply` takes it, or pairs in columns a and b."),
]


def in_bulk(graph: PlainGraph, file: Path, of: str, verb: str, other_arguments: object) -> Table:
    if other_arguments:
        raise UsageError("Give either --file or names, not both.")
    return graph.people_apply(file, of=of, pairs=verb)


def add_decision_commands(parent: typer.Typer, word: str, of: str) -> None:
    @command(parent, example=f"ckg {word} apply review.csv")
    def apply(
        graph: PlainGraph,
        file: Annotated[
            Path, typer.Argument(metavar="FILE", help="An edited review or list of mentions, or an export.")
        ],
    ) -> Table:
        """Make all the corrections of a file, or none."""
        return graph.people_apply(file, of=of)

    @command(parent, example=f"ckg {word} undo")
    def undo(
        graph: PlainGraph,
        ids: Annotated[
            list[str] | None,
            typer.Argument(metavar="[DECISION]...", help="[default: those of the last command]"),
        ] = None,
        file: Annotated[
            Path | None, typer.Option("--file", metavar="FILE", help="The rows to undo of `decisions`.")
        ] = None,
    ) -> Table:
        """Take back merges and splits."""
        return graph.people_undo(*ids or (), file=file, of=of)

    @command(parent, example=f"ckg {word} decisions")
    def decisions(graph: PlainGraph) -> Table:
        """Every merge and split, oldest first."""
        return graph.people_decisions()

    @command(parent, example=f"ckg {word} export decisions.jsonl")
    def export(
        graph: PlainGraph, file: Annotated[Path, typer.Argument(metavar="FILE", help="A new .jsonl file.")]
    ) -> Table:
        """Save every merge and split, to `apply` in another graph."""
        return graph.people_export(file)
