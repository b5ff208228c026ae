"""Arguments and options that mean the same in every command."""

from pathlib import Path
from typing import Annotated

import typer

Person = Annotated[str, typer.Argument(metavar="PERSON", help="An id or a name.")]
Top = Annotated[int, typer.Option(metavar="N", min=1, help="How many to list.")]
Since = Annotated[str | None, typer.Option(metavar="WHEN", help="From this year or date on.")]
Until = Annotated[str | None, typer.Option(metavar="WHEN", help="Up to and including this year or date.")]
Org = Annotated[str | None, typer.Option(metavar="TEXT", help="Only people whose affiliation has these words.")]
Among = Annotated[Path | None, typer.Option(metavar="FILE", help="Only these ids, one a line.")]
Semantic = Annotated[bool, typer.Option("--semantic", help="Add sentence embeddings (the `semantic` extra).")]
Replace = Annotated[bool, typer.Option("--replace", help="Overwrite a file that is there.")]
Plot = Annotated[Path | None, typer.Option(metavar="FILE", help="Also draw it, as .png, .svg or .pdf.")]
AsFormat = Annotated[
    str | None, typer.Option("--as", metavar="FORMAT", help="Read as this format, whatever the content suggests.")
]
Columns = Annotated[
    list[str] | None,
    typer.Option(
        "--column",
        metavar="HEADER[=FIELD]",
        help="Keep a column that is left out by default, or say what an unusual header means.",
    ),
]
Sheets = Annotated[
    list[str] | None, typer.Option("--sheet", metavar="NAME", help="Read only these sheets of a workbook.")
]
Anyone = Annotated[str | None, typer.Argument(metavar="[PERSON]", help="An id or a name. [default: everyone]")]
Files = Annotated[list[Path], typer.Argument(metavar="FILE...", help="Files, folders, or - for stdin.")]
