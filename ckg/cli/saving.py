"""What the commands that write files share."""

from typing import Annotated

import typer

Replace = Annotated[bool, typer.Option("--replace", help="Overwrite a file that is there.")]
