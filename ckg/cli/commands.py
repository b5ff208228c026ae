"""The tree of commands, and what all of them share: --home, --format, --show-cypher, errors and exit status."""

import inspect
import os
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, TypeVar

import typer

from ckg import progress
from ckg.cli.display import Terminal
from ckg.cli.help import Section, SectionedGroup
from ckg.cli.output import Format, RankingFormat, print_table
from ckg.errors import CkgError, UsageError
from ckg.graph import PlainGraph
from ckg.store.statements import for_browser
from ckg.table import Table

Function = TypeVar("Function", bound=Callable[..., Table | None])

app = typer.Typer(
    cls=SectionedGroup,
    help="A community knowledge graph on Neo4j. Start with `ckg demo`, or `ckg load FILE`.",
    no_args_is_help=True,
    # Plain help is several times quicker to show, and a rich traceback would print local variables.
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["--help", "-h"]},
)


def subcommands(name: str, summary: str, section: Section) -> typer.Typer:
    group = typer.Typer(no_args_is_help=True, rich_markup_mode=None)
    app.add_typer(group, name=name, help=summary, rich_help_panel=section)
    return group


people = subcommands("people", "Look people up, and correct who is who.", Section.ASK)
fetch = subcommands("fetch", "Download records into a file that `load` reads.", Section.LOAD)
evaluate = subcommands("evaluate", "Score results against the truth.", Section.MEASURE)
server = subcommands("server", "Start or stop the local Neo4j.", Section.KEEP)

_Home = Annotated[Path | None, typer.Option(metavar="FOLDER", help="The folder of a local graph. [default: $CKG_HOME]")]
_FORMAT = typer.Option("--format", case_sensitive=False, help="How to print the result.")
_ShowCypher = Annotated[
    bool, typer.Option("--show-cypher", help="Also print the statement, ready to paste into Browser.")
]


def command(
    parent: typer.Typer = app,
    name: str | None = None,
    *,
    example: str,
    section: Section = Section.ASK,
    ranking: bool = False,
    quick: bool = False,
) -> Callable[[Function], Function]:
    """Register `function(graph, ...)`, whose other parameters are typer's, and print the Table it returns.

    A `ranking` also prints as trec. A `quick` command passes no NumPy value to Neo4j, and starts sooner for it.
    """

    def register(function: Function) -> Function:
        def run(home: Path | None, output: Format, show_cypher: bool, **arguments: Any) -> None:
            progress.show_on(Terminal())
            with _one_message(), PlainGraph(home) as graph:
                if quick:
                    _import_driver_alone()
                if show_cypher:
                    graph.store.on_question = _cypher_printer(to_stderr=output != Format.table)
                if (table := function(graph, **arguments)) is not None:
                    print_table(table, output)

        formats = RankingFormat if ranking else Format
        shared = {
            "output": (Annotated[formats, _FORMAT], formats.table),
            "home": (_Home, None),
            "show_cypher": (_ShowCypher, False),
        }
        parameters = list(inspect.signature(function, eval_str=True).parameters.values())[1:]
        parameters += [
            inspect.Parameter(key, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=kind)
            for key, (kind, default) in shared.items()
        ]
        run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        parent.command(
            name or function.__name__.strip("_").replace("_", "-"),
            help=function.__doc__,
            epilog=f"\b\nExample:\n  {example}",
            rich_help_panel=section,
        )(run)
        return function

    return register


def narrow_to(tree: typer.Typer, arguments: Sequence[str]) -> None:
    """Typer builds every command on every run; keep only the one that is called."""
    commands = [info for info in tree.registered_commands if info.name in arguments[:1]]
    groups = [info for info in tree.registered_groups if info.name in arguments[:1]]
    if commands or groups:
        tree.registered_commands, tree.registered_groups = commands, groups


@app.callback()
def _root(
    version: Annotated[
        bool,
        typer.Option("--version", is_eager=True, callback=lambda on: _version(on), help="Show the version."),
    ] = False,
) -> None:
    pass


def _version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"ckg {version('ckg')}")
        raise typer.Exit


@contextmanager
def _one_message() -> Iterator[None]:
    try:
        yield
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader, such as `head`, has all it wants. Python flushes stdout once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (CkgError, OSError, MemoryError) as error:
        progress.note(f"Error: {_message(error)}")
        raise typer.Exit(2 if isinstance(error, UsageError) else 1) from None
    except KeyboardInterrupt:
        progress.note("Interrupted. Run the command again to finish it.")
        raise typer.Exit(130) from None


def _message(error: Exception) -> str:
    if isinstance(error, OSError):
        place = f"{error.filename}: " if error.filename else ""
        return f"{place}{error.strerror or error}. Check the path and the room on its disk, then try again."
    return "Out of memory. Close other programs and try again." if isinstance(error, MemoryError) else str(error)


def _import_driver_alone() -> None:
    """The driver imports NumPy and pandas if it finds them, which triples the time it takes."""
    hidden = [name for name in ("numpy", "pandas", "pyarrow") if name not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]
    try:
        import neo4j  # noqa: F401
    finally:
        for name in hidden:
            del sys.modules[name]


def _cypher_printer(to_stderr: bool) -> Callable[[str, Mapping[str, Any]], None]:
    """JSON and CSV on stdout stay parseable."""
    return lambda name, parameters: print(
        for_browser(name, parameters), end="\n\n", file=sys.stderr if to_stderr else sys.stdout
    )
