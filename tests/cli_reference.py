"""docs/cli.md, made from the help. `python -m tests.cli_reference` writes it."""

from pathlib import Path

from typer.main import get_command

from ckg.cli.app import app

PAGE = Path(__file__).parents[1] / "docs" / "cli.md"
_SHARED = {"output", "home", "show_cypher"}
_PREFACE = """# Commands

This page is made from the help by `python -m tests.cli_reference`.

| Option of every command | Meaning |
|---|---|
| `--format table\\|json\\|csv` | How to print the result. Rankings also take `trec`. |
| `--home FOLDER` | The folder of a local graph. By default `$CKG_HOME`, or your data folder. |
| `--show-cypher` | Also print the statement, ready to paste into Browser. |

Results go to stdout; progress and notes go to stderr. The exit status is 0 when done, 1 on failure and 2 on
wrong usage. Tables fit the terminal, or 80 columns in a pipe; a row that cannot fit gets a line for each
column. There is no colour in a pipe or with `NO_COLOR`. `ckg --install-completion` sets up completion.
"""


def commands(command=None, name="ckg", parent=None):
    """Every command and group: its full name, itself, and its context."""
    command = command or get_command(app)
    context = command.context_class(command, parent, name.split()[-1], terminal_width=100, help_option_names=[])
    yield name, command, context
    for word, child in getattr(command, "commands", {}).items():
        if not child.hidden:
            yield from commands(child, f"{name} {word}", context)


def reference():
    parts = [_PREFACE]
    for name, command, context in commands():
        command.params = [option for option in command.params if option.name not in _SHARED]
        level = "#" * max(2, len(name.split()))
        parts.append(f"{level} {name}\n\n```text\n{command.get_help(context)}\n```\n")
    return "\n".join(parts)


if __name__ == "__main__":
    PAGE.write_text(reference(), "utf-8")
