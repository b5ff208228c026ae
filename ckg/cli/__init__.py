"""The `ckg` command. Each module parses arguments, makes one call on the graph and returns what to print."""

import io
import sys


def main() -> None:
    from ckg.cli.app import app
    from ckg.cli.commands import narrow_to

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace", newline="")
    narrow_to(app, sys.argv[1:])
    app(prog_name="ckg")
