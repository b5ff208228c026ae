"""Files as native records."""

import sys

from ckg import progress
from ckg.cli.commands import command
from ckg.cli.help import Section
from ckg.cli.options import AsFormat, Columns, Files, Sheets
from ckg.graph import PlainGraph


@command(section=Section.LOAD, example="ckg convert savedrecs.txt > papers.jsonl")
def convert(
    graph: PlainGraph,
    files: Files,
    as_format: AsFormat = None,
    columns: Columns = None,
    sheets: Sheets = None,
) -> None:
    """Print what `load` would read, as JSON Lines. Needs no server."""
    from msgspec.json import encode

    records = graph.convert(*files, as_format=as_format, columns=columns or (), sheets=sheets or ())
    with progress.step("Converting"):
        sys.stdout.buffer.writelines(encode(record) + b"\n" for record in records)
