"""Reviewing and correcting people, organizations and venues."""

from pathlib import Path
from typing import Annotated

import typer

from ckg.cli.commands import command, people, subcommands
from ckg.cli.help import Section
from ckg.cli.options import Top
from ckg.errors import UsageError
from ckg.graph import PlainGraph
from ckg.table import Table

_Anyone = Annotated[str | None, typer.Argument(metavar="[PERSON]", help="An id or a name. [default: everyone]")]
_Bulk = Annotated[
    Path | None,
    typer.Option("--file", metavar="FILE", help="An edited review, as `apply` takes it, or pairs in columns a and b."),
]
_NewName = Annotated[str | None, typer.Option("--name", metavar="TEXT", help="What to call the result.")]


@command(people, quick=True, example='ckg people mentions "Yang Liu" --format csv')
def mentions(graph: PlainGraph, person: _Anyone = None) -> Table:
    """Who each printed name became."""
    return graph.people_mentions(person)


@command(people, example="ckg people review --top 100 --format csv > review.csv")
def review(graph: PlainGraph, person: _Anyone = None, top: Top = 20) -> Table:
    """Doubtful cases, the most consequential first.

    Write merge or split in the column `decision` of the CSV, and give it to `ckg people apply`.
    """
    return graph.people_review(person, top=top)


@command(people, example='ckg people merge "Diana Inkpen" "Diana Zaiu"')
def merge(
    graph: PlainGraph,
    persons: Annotated[list[str] | None, typer.Argument(metavar="PERSON PERSON...", help="Ids or names.")] = None,
    file: _Bulk = None,
) -> Table:
    """Make several people one."""
    if file:
        return _in_bulk(graph, file, "person", "merge", persons)
    return graph.people_merge(*persons or ())


@command(people, example="ckg people split yang-liu P19-1500 D19-1387")
def split(
    graph: PlainGraph,
    person: Annotated[str, typer.Argument(metavar="PERSON", help="An id or a name.", show_default=False)] = "",
    chosen: Annotated[
        list[str] | None,
        typer.Argument(metavar="[PUBLICATION]...", help="Ids of publications or mentions, or the word `profile`."),
    ] = None,
    name: Annotated[str | None, typer.Option(metavar="TEXT", help="Every mention that is printed so.")] = None,
    to: Annotated[str | None, typer.Option(metavar="PERSON", help="Who gets them. [default: a new person]")] = None,
    apart_from: Annotated[
        str | None,
        typer.Option("--from", metavar="PERSON", help="Instead: this other person is someone else."),
    ] = None,
    file: _Bulk = None,
) -> Table:
    """Take publications from a person, or keep two people apart."""
    if file:
        return _in_bulk(graph, file, "person", "split", person or name or to or apart_from)
    if not person:
        raise UsageError("Name the person to split, or give --file.")
    return graph.people_split(person, *chosen or (), name=name, to=to, apart_from=apart_from)


def _in_bulk(graph: PlainGraph, file: Path, of: str, verb: str, other_arguments: object) -> Table:
    if other_arguments:
        raise UsageError("Give either --file or names, not both.")
    return graph.people_apply(file, of=of, pairs=verb)


def _add_decision_commands(parent: typer.Typer, word: str, of: str) -> None:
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
        file: _Bulk = None,
    ) -> Table:
        """Make several one, or rename one."""
        if file:
            return _in_bulk(graph, file, of, "merge", names or name)
        return graph.spellings_merge(of, *names or (), name=name)

    @command(parent, example=f'ckg {word} split "{whole}" "{other}"')
    def split(
        graph: PlainGraph,
        whole: Annotated[str, typer.Argument(metavar="NAME", help="What to split.", show_default=False)] = "",
        texts: Annotated[
            list[str] | None, typer.Argument(metavar="TEXT...", help="Spellings, or words that they have.")
        ] = None,
        name: _NewName = None,
        file: _Bulk = None,
    ) -> Table:
        """Give some spellings a name of their own."""
        if file:
            return _in_bulk(graph, file, of, "split", whole or name)
        return graph.spellings_split(of, whole, *texts or (), name=name)

    _add_decision_commands(parent, word, of)


_add_decision_commands(people, "people", "person")
_add_spelling_commands("organization", "Google", "Google DeepMind")
_add_spelling_commands("venue", "NeurIPS", "NIPS")
