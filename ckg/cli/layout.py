"""A result as lines that fit the terminal. Evidence goes under its row, where there is room to read it."""

import os
import shutil
import sys
import textwrap
from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest

from rich.cells import cell_len, chop_cells

from ckg.cli.display import printable
from ckg.table import Table, flat

_BELOW = (
    "evidence",
    "reasons",
    "evidence_for",
    "evidence_against",
    "for",
    "against",
    "mentions",
    "spellings",
)
_GAP = "  "
_INDENT = " " * 6
_NARROWEST = 6


def lay_out(table: Table) -> Iterator[str]:
    if not table.rows:
        return
    width = shutil.get_terminal_size().columns
    below = [name for name in table.columns if name in _BELOW]
    # What a ranking is for (its topic, person or pair) is a heading, and not repeated on every row.
    heading = list(table.columns[: table.columns.index("rank")]) if "rank" in table.columns else []
    columns = [name for name in table.columns if name not in (*below, *heading)] or list(table.columns)
    cells = [[_cell(name, row[name]) for name in columns] for row in table.rows]
    widths = _fitted([max(map(cell_len, column)) for column in zip(columns, *cells, strict=True)], width)
    numeric = [all(isinstance(row[name], int | float | None) for row in table.rows) for name in columns]

    def title(pair: tuple[dict[str, object], list[str]]) -> str:
        return _GAP.join(f"{name}: {_text(pair[0][name])}" for name in heading)

    for number, (text, rows) in enumerate(groupby(zip(table.rows, cells, strict=True), title)):
        yield from [""] * (number > 0) + textwrap.wrap(text, width, max_lines=2)
        yield from (_styled(line, "1") for line in _lines(columns, widths, numeric))
        for row, texts in rows:
            yield from _lines(texts, widths, numeric)
            for name in below:
                yield from _details(row[name], f"{name}: " if len(below) > 1 else "", width)


def _cell(column: str, value: object) -> str:
    """In a table of items and values, a list of long texts has a line for each."""
    if column == "value" and isinstance(value, list) and any(len(_text(item)) > 30 for item in value):
        return "\n".join(map(_text, value))
    return _text(value)


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.4f}" if abs(value) >= 0.001 or not value else f"{value:.1e}"
    return "" if value is None else " ".join(printable(str(flat(value))).split())


def _fitted(widths: list[int], room: int) -> list[int]:
    """Take from the widest column until all fit."""
    widths = [min(width, room) for width in widths]
    while sum(widths) + len(_GAP) * (len(widths) - 1) > room and max(widths) > _NARROWEST:
        widths[widths.index(max(widths))] -= 1
    return widths


def _lines(texts: Sequence[str], widths: list[int], numeric: list[bool]) -> Iterator[str]:
    for parts in zip_longest(*map(_wrapped, texts, widths), fillvalue=""):
        gaps = (" " * (width - cell_len(part)) for part, width in zip(parts, widths, strict=True))
        padded = (
            gap + part if right else part + gap for part, gap, right in zip(parts, gaps, numeric, strict=True)
        )
        yield _GAP.join(padded).rstrip()


def _wrapped(text: str, width: int) -> list[str]:
    if cell_len(text) <= width and "\n" not in text:
        return [text]
    lines = (line for paragraph in text.split("\n") for line in textwrap.wrap(paragraph, width))
    return [part for line in lines for part in chop_cells(line, width)]


def _details(value: object, label: str, width: int) -> Iterator[str]:
    for item in value if isinstance(value, list) else [value]:
        if text := _text(item):
            for number, line in enumerate(_wrapped(label + text, max(_NARROWEST, width - len(_INDENT) - 2))):
                yield _styled(_INDENT + ("  " if number else "- ") + line, "2")


def _styled(line: str, code: str) -> str:
    return f"\x1b[{code}m{line}\x1b[0m" if sys.stdout.isatty() and not os.environ.get("NO_COLOR") else line
