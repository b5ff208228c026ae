"""The `ckg` command. Each module parses arguments, makes one call on the graph and returns what to print."""

import gc
import io
import sys


def main() -> None:
    # Most of a short command is imports, which make many objects and no garbage.
    gc.set_threshold(200_000)
    from ckg.cli.app import app
    from ckg.cli.commands import narrow_to

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace", newline="")
    narrow_to(app, sys.argv[1:])
    try:
        app(prog_name="ckg")
    finally:
        gc.freeze()  # or Python looks through them all once more as it exits
