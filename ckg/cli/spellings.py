"""organizations and venues."""

from typing import Annotated

import typer

from ckg.cli.commands import command, subcommands
from ckg.cli.decisions import Bulk, add_decision_commands, in_bulk
from ckg.cli.help import Section
from ckg.cli.options import Top
from ckg.graph import PlainGraph
from ckg.table import Table

_NewName = Annotated[str | None, typer.Option("--name", metavar="TEXT", help="What to call the result.")]


def _add_spelling_commands(of: str, whole: str, other: str) -> None:
    word = f"{of}s"
    parent = subcommands(word, f"List and correct the spellings of {word}.", Section.KEEP)

    @command(parent, "list", example=f"ckg {word} list {whole.split()[0]}")
    def list_(
        graph: PlainGraph,
        text: Annotated[str, typer.Argument(metavar="[TEXT]", help="A part of a spelling.")] = "",
        top: Top = 50,
    ) -> Table:
        """Each name with its spellings, the most used first."""
        return graph.spellings(of, text, top=top)

    @command(parent, example=f"ckg {word} review --format csv > review.csv")
    def review(graph: PlainGraph, top: Top = 20) -> Table:
        """Names that may mean the same, the most consequential first."""
        return graph.spellings_review(of, top=top)

    @command(parent, example=f'ckg {word} merge "{whole}" "{other}"')
    def merge(
        graph: PlainGraph,
        names: Annotated[list[str] | None, typer.Argument(metavar="NAME...", help="The first one stays.")] = None,
        name: _NewName = None,
        file: Bulk = None,
    ) -> Table:
        """Make several one, or rename one."""
        if file:
            return in_bulk(graph, file, of, "merge", names or name)
        return graph.spellings_merge(of, *names or (), name=name)

    @command(parent, example=f'ckg {word} split "{whole}" "{other}"')
    def split(
        graph: PlainGraph,
        whole: Annotated[str, typer.Argument(metavar="NAME", help="What to split.", show_default=False)] = "",
        texts: Annotated[
            list[str] | None, typer.Argument(metavar="TEXT...", help="Spellings, or words that they have.")
        ] = None,
        name: _NewName = None,
        file: Bulk = None,
    ) -> Table:
        """Give some spellings a name of their own."""
        if file:
            return in_bulk(graph, file, of, "split", whole or name)
        return graph.spellings_split(of, whole, *texts or (), name=name)

    add_decision_commands(parent, word, of)


_add_spelling_commands("organization", "Google", "Google DeepMind")
_add_spelling_commands("venue", "NeurIPS", "NIPS")
