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
