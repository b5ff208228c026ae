"""Plain text as posts."""

import re
from pathlib import Path

from ckg.loaders.formats.reading import Found, Reading
from ckg.loaders.records import Post

_DATE = re.compile(r"(?<!\d)(?:19|20)\d\d-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])(?!\d)")


def read_post(text: str, reading: Reading) -> Found:
    """One post, titled by a Markdown heading and dated by the file's name, where it has them."""
    text = text.strip()
    heading, _, rest = text.partition("\n")
    title = heading[2:].strip() if heading.startswith("# ") and rest.strip() else None
    date = _DATE.search(Path(reading.file).name)
    yield 1, Post(rest.strip() if title else text, title=title, date=date[0] if date else None)


def read_lines(text: str, reading: Reading) -> Found:
    return ((number, Post(line.strip())) for number, line in enumerate(text.split("\n"), 1) if line.strip())
