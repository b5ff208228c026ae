"""A file of topics: an id, a tab and a text on each line."""

import csv
import re
from collections.abc import Mapping
from pathlib import Path

from ckg.errors import InputError

_ADVICE = "Write an id, a tab and the topic's text on each line."
_HEADER = re.compile(r"(topic|query|q)?[ _]?id|topic", re.IGNORECASE)
_TEXT_HEADERS = ("text", "topic", "query", "title", "name")


def read(topics: Path | str | Mapping[str, str]) -> dict[str, str]:
    if isinstance(topics, Mapping):
        return {str(key): text for key, text in topics.items()}
    from ckg.files.text import read_text

    lines = [(n, line) for n, line in enumerate(read_text(topics).split("\n"), 1) if line.strip("\t;, \r")]
    separator = _separator([line for _, line in lines])
    found: dict[str, str] = {}
    for number, line in lines:
        key, _, text = (_unquoted(part.strip().rstrip(separator)) for part in line.partition(separator))
        if _HEADER.fullmatch(key) and text.lower() in _TEXT_HEADERS:
            continue
        if not text and not found and separator == "\t" and len(lines) > 1 and " " in key:
            continue  # a title above the table
        if not key or not text:
            raise InputError(topics, "this line has no id and text", _ADVICE, number)
        if found.setdefault(key, text) != text:
            raise InputError(topics, f"topic {key} has two different texts", "Give each its own id.", number)
    if not found:
        raise InputError(topics, "it holds no topics", _ADVICE)
    return found


def _separator(lines: list[str]) -> str:
    """A tab; or, as a spreadsheet saves it, the comma or semicolon that follows a one-word id on every line."""
    marks = {match[1] if (match := re.match(r"\s*[^\s,;]+([,;])", line)) else "\t" for line in lines}
    return marks.pop() if len(marks) == 1 and not any("\t" in line for line in lines) else "\t"


def _unquoted(cell: str) -> str:
    return next(csv.reader([cell]))[0] if re.fullmatch(r'"([^"]|"")*"', cell) else cell
