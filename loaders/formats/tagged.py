"""Formats of one `TAG value` a line: RIS, MEDLINE and Web of Science.

The usual libraries lose records in files that were joined or cut short, and cannot say on which line.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from ckg.loaders.formats.reading import Found
from ckg.loaders.records import Publication

Fields = list[tuple[str, str]]  # in the file's order; a value keeps its line breaks


@dataclass(frozen=True)
class Syntax:
    """Each pattern begins with the line break before its tag."""

    field: re.Pattern[str]  # captures the tag
    border: re.Pattern[str]  # the tag that opens a record, or closes one
    signs: frozenset[str]  # tags that only a record has, unlike a file's heading
    closed: bool = True  # whether records have a closing line


def read(text: str, syntax: Syntax, build: Callable[[Fields], Publication]) -> Found:
    for line, block, last in _blocks(f"\n{text}", syntax.border):
        parts = syntax.field.split(block)
        tags = parts[1::2]
        if syntax.signs.isdisjoint(tags):
            continue
        start = line + parts[0].count("\n") + 1
        if last and syntax.closed:
            yield start, "the file ends before the record's ER line"
        else:
            yield start, build(list(zip(tags, parts[2::2], strict=True)))


def _blocks(text: str, border: re.Pattern[str]) -> Iterator[tuple[int, str, bool]]:
    line = start = 0
    for match in border.finditer(text):
        block = text[start : match.start()]
        yield line, block, False
        line += block.count("\n")
        start = match.start()
    yield line, text[start:], True
