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

_BELOW = {"evidence", "reasons", "evidence_for", "evidence_against", "for", "against"}
_BELOW |= {"mentions", "spellings"}
_HEADINGS = {"question", "topic", "tag", "person", "id", "source", "target"}
_GAP = "  "
_INDENT = " " * 6
_NARROWEST = 14  # that a column of text is squeezed to
_LONGEST_WORD = 32  # that is kept whole, so that an id can be copied


def lay_out(table: Table) -> Iterator[str]:
    if not table.rows:
        return
    width = max(shutil.get_terminal_size().columns, 2 * _NARROWEST)
    below = [name for name in table.columns if name in _BELOW and not _is_numeric(table, name)]
    # What a ranking is for (its topic, person or pair) is a heading, and not repeated on every row.
    heading = list(table.columns[: table.columns.index("rank")]) if "rank" in table.columns else []
    heading = heading if _HEADINGS.issuperset(heading) else []
    columns = [name for name in table.columns if name not in (*below, *heading)] or list(table.columns)
    header = [_text(name) for name in columns]
    cells = [[_cell(name, row[name]) for name in columns] for row in table.rows]
    widths = _fitted(list(zip(header, *cells, strict=True)), width)
    numeric = [_is_numeric(table, name) for name in columns]

    def title(pair: tuple[dict[str, object], list[str]]) -> str:
        return _GAP.join(f"{name}: {_text(pair[0][name])}" for name in heading)

    for number, (text, rows) in enumerate(groupby(zip(table.rows, cells, strict=True), title)):
        yield from [""] * (number > 0)
        yield from (_wrapped(textwrap.shorten(text, 2 * width), width) if text else ())
        if widths:
            yield from (_styled(line, "1") for line in _lines(header, widths, numeric))
        for place, (row, texts) in enumerate(rows):
            if widths:
                yield from _lines(texts, widths, numeric)
            else:
                yield from [""] * (place > 0) + list(_record(header, texts, width))
            for name in (name for name in below if name not in columns):
                yield from _details(row[name], f"{name}: " if len(below) > 1 else "", width)


def _is_numeric(table: Table, column: str) -> bool:
    values = [row[column] for row in table.rows if row[column] is not None]
    return bool(values) and all(isinstance(value, int | float) for value in values)


def _cell(column: str, value: object) -> str:
    """In a table of items and values, a list of long texts has a line for each."""
    if column == "value" and isinstance(value, list) and any(len(_text(item)) > 30 for item in value):
        return "\n".join(map(_text, value))
    return _text(value)


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.4f}" if abs(value) >= 0.001 or not value else f"{value:.1e}"
    return "" if value is None else " ".join(printable(str(flat(value))).split())


def _fitted(columns: Sequence[Sequence[str]], room: int) -> list[int] | None:
    """Take from the widest column that can spare it until all fit. None if they cannot."""
    widths = [min(max(1, *map(cell_len, texts)), room) for texts in columns]
    excess = sum(widths) + len(_GAP) * (len(widths) - 1) - room
    if excess <= 0:
        return widths
    words = (max(cell_len(word) for text in texts for word in text.split(" ")) for texts in columns)
    least = [max(_NARROWEST, min(word, _LONGEST_WORD)) for word in words]
    for _ in range(excess):
        spare = [place for place, width in enumerate(widths) if width > least[place]]
        if not spare:
            return None
        widths[max(spare, key=widths.__getitem__)] -= 1
    return widths


def _record(header: Sequence[str], texts: Sequence[str], room: int) -> Iterator[str]:
    """A row that is too wide for a table: a line for each column."""
    left = min(max(map(cell_len, header)), room // 3)
    for name, text in zip(header, texts, strict=True):
        if text:
            yield from _lines([name, text], [left, room - left - len(_GAP)], [False, False])


def _lines(texts: Sequence[str], widths: list[int], numeric: list[bool]) -> Iterator[str]:
    for parts in zip_longest(*map(_wrapped, texts, widths), fillvalue=""):
        padded = []
        for part, width, to_the_right in zip(parts, widths, numeric, strict=True):
            gap = " " * (width - cell_len(part))
            padded.append(gap + part if to_the_right else part + gap)
        yield _GAP.join(padded).rstrip()


def _wrapped(text: str, width: int) -> list[str]:
    if cell_len(text) <= width and "\n" not in text:
        return [text]
    lines = (line for part in text.split("\n") for line in textwrap.wrap(part, width, break_on_hyphens=False))
    return [part for line in lines for part in chop_cells(line, width)]


def _details(value: object, label: str, width: int) -> Iterator[str]:
    for item in value if isinstance(value, list) else [value]:
        if text := _text(item):
            for number, line in enumerate(_wrapped(label + text, width - len(_INDENT) - 2)):
                yield _styled(_INDENT + ("  " if number else "- ") + line, "2")


def _styled(line: str, code: str) -> str:
    is_plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb" or not sys.stdout.isatty()
    return line if is_plain else f"\x1b[{code}m{line}\x1b[0m"
