"""Tables as people save them: any common separator, a title above the header, empty rows, workbooks."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from pathlib import Path

from ckg.errors import InputError
from ckg.loaders.formats.reading import Place
from ckg.loaders.formats.text import LONGEST_LINE, MIB, decode, file_name, gather, read_chunks
from ckg.text.folding import fold

Line = tuple[int, list[str]]
Accepts = Callable[[list[str]], bool]  # whether these normalised cells are the header
WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_SEPARATORS = ",\t;|"
_HEADER_WITHIN = 30
_WORD_JOINT = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z]|ID)")


class Row(dict[str, str]):
    """Trimmed cells by normalised header. A column that the file lacks reads as empty."""

    __slots__ = ("line",)
    line: int

    def __missing__(self, header: str) -> str:
        return ""


@dataclass
class Sheet:
    name: str | None  # of a workbook's sheet
    titles: list[str]  # the header as written
    headers: list[str]
    lines: list[Line]

    def place(self, line: int) -> Place:
        return line if self.name is None else f"sheet {self.name}, row {line}"

    def rows(self) -> Iterator[Row]:
        repeated = len(set(self.headers)) < len(self.headers)
        for line, cells in self.lines:
            row = Row(zip(self.headers, map(str.strip, cells), strict=False))
            if repeated:
                row = Row()
                for header, cell in zip(self.headers, map(str.strip, cells), strict=False):
                    row[header] = "; ".join(dict.fromkeys(filter(None, (row[header], cell))))
            row.line = line
            yield row


@lru_cache(4096)
def normalise(header: str) -> str:
    """`First Name`, `firstName` and `FIRST_NAME` are all `first_name`."""
    return "_".join(re.findall(r"[^\W_]+", fold(_WORD_JOINT.sub(" ", header[:200]).replace("(s)", "s"))))


def read_rows(
    path: Path | str, required: Sequence[str] = (), aliases: Mapping[str, str] | None = None
) -> list[Row]:
    """The rows of a small CSV, TSV or workbook. `aliases` gives other headers for a column: {"from": "source"}."""
    file, aliases = file_name(Path(path)), aliases or {}
    data = gather(read_chunks(Path(path)), file)
    content = data if data.startswith(WORKBOOK_STARTS) else decode(data, file)

    def accepts(headers: list[str]) -> bool:
        return {aliases.get(header, header) for header in headers} >= set(required)

    for sheet in find_sheets(content, file, accepts):
        if sheet.headers:
            sheet.headers = [aliases.get(header, header) for header in sheet.headers]
            return list(sheet.rows())
    raise InputError(
        file, f"no header row has the columns {', '.join(required)}", "Add or correct the header."
    )


def find_sheets(content: str | bytes, file: str, accepts: Accepts) -> list[Sheet]:
    """The table in a text, or those in a workbook. A sheet where no row is accepted has no headers."""
    if isinstance(content, bytes):
        from ckg.loaders.formats.workbooks import read_workbook

        return [under_header(name, lines, accepts) for name, lines in read_workbook(content, file)]
    csv.field_size_limit(LONGEST_LINE)
    head = content[:MIB]
    trials = {
        separator: under_header(None, list(islice(_split(head, separator), _HEADER_WITHIN)), accepts)
        for separator in _SEPARATORS
    }
    separator = max(trials, key=lambda separator: _width(trials[separator].headers))
    if not trials[separator].headers:
        return [trials[separator]]
    if len(trials[separator].headers) == 1:
        separator = "\x1f"  # so that `Curie, Marie` stays whole in a list of names
    sheet = under_header(None, _parse(content, separator, file), accepts)
    for line, cells in sheet.lines:
        if len(cells) > len(sheet.headers) and "".join(cells[len(sheet.headers) :]).strip():
            cause = f"the row has {len(cells)} cells and the header {len(sheet.headers)}"
            raise InputError(file, cause, f"Put quotes around cells that contain {separator!r}.", line)
    return [sheet]


def under_header(name: str | None, lines: list[Line], accepts: Accepts) -> Sheet:
    """The header is the widest of the first rows that is accepted: a title above it is narrower."""
    lines = [line for line in lines if any(map(str.strip, line[1]))]
    first = [[normalise(cell) for cell in cells] for _, cells in lines[:_HEADER_WITHIN]]
    fitting = [index for index, headers in enumerate(first) if accepts(headers)]
    if not fitting:
        return Sheet(name, max((cells for _, cells in lines[:5]), key=_width, default=[]), [], lines)
    index = max(fitting, key=lambda index: _width(first[index]))
    titles = lines[index][1]
    body = [line for line in lines[index + 1 :] if line[1] != titles]  # pasted exports repeat the header
    return Sheet(name, [title.strip() for title in titles], first[index], body)


def _width(cells: list[str]) -> int:
    return sum(map(bool, cells))


def _split(text: str, separator: str) -> Iterator[Line]:
    rows = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    return enumerate(row for row in rows if any(row))


def _parse(text: str, separator: str, file: str) -> list[Line]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    lines: list[Line] = []
    start = 1
    try:
        for cells in reader:
            lines.append((start, cells))
            start = reader.line_num + 1
    except csv.Error as error:
        if separator in "\t\x1f":  # tab-separated exports do not escape their quotes
            return [(number, line.split(separator)) for number, line in enumerate(text.split("\n"), 1)]
        cause = "a quoted cell is not closed, or has text after its closing quote"
        raise InputError(file, cause, 'Write a quote inside a cell as "".', start) from error
    return lines
