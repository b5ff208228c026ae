"""Tables as people save them: any common separator, a title above the header, empty rows, workbooks."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice
from pathlib import Path

from ckg.errors import InputError
from ckg.files.faults import Place
from ckg.files.text import LARGEST_RECORD, LONGEST_LINE, MIB, decode, file_name, gather, read_chunks
from ckg.text.folding import fold

Line = tuple[int, list[str]]
Accepts = Callable[[list[str]], bool]  # whether these normalised cells are the header
WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
ROLES = ("person", "researcher", "employee", "staff_member", "faculty_member", "member")  # a header, or a job
_SEPARATORS = ",\t;|"
_TOTALS = ("total", "totals", "grand_total", "sum")
_OPENING_QUOTE = re.compile(r'"(?<![^\t\n]")')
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
    file: str = ""
    total: int | None = None  # the line of a last row of totals, which is not among `lines`

    def place(self, line: int) -> Place:
        return line if self.name is None else f"sheet {self.name}, row {line}"

    def picked(self, columns: Mapping[str, str]) -> Iterator[tuple[int, Row]]:
        """Each line's number, and its cells under just these headers, by the name given to each."""
        present = {name: header for name, header in columns.items() if header in self.headers}
        if any(self.headers.count(header) > 1 for header in present.values()):
            for row in self.rows():
                yield row.line, Row({name: row[header] for name, header in present.items()})
            return
        places = [(name, self.headers.index(header)) for name, header in present.items()]
        for line, cells in self._whole_lines():
            yield line, Row({name: cells[index].strip() for name, index in places})

    def rows(self) -> Iterator[Row]:
        repeated = len(set(self.headers)) < len(self.headers)
        for line, cells in self._whole_lines():
            row = Row(zip(self.headers, map(str.strip, cells), strict=False))
            if repeated:
                row = Row()
                for header, cell in zip(self.headers, map(str.strip, cells), strict=False):
                    row[header] = "; ".join(dict.fromkeys(filter(None, (row[header], cell))))
            row.line = line
            yield row

    def _whole_lines(self) -> Iterator[Line]:
        width = len(self.headers)
        for line, cells in self.lines:
            if len(cells) > width and "".join(cells[width:]).strip():
                cause = f"the row has {len(cells)} cells and the header {width}"
                raise InputError(self.file, cause, "Put quotes around a cell that contains the separator.", line)
            yield line, cells if len(cells) >= width else cells + [""] * width


@lru_cache(4096)
def normalise(header: str) -> str:
    """`First Name`, `firstName` and `FIRST_NAME` are all `first_name`."""
    return "_".join(re.findall(r"[^\W_]+", fold(_WORD_JOINT.sub(" ", header[:200]).replace("(s)", "s"))))


def read_rows(path: Path | str, required: Sequence[str] = (), aliases: Mapping[str, str] | None = None) -> list[Row]:
    """The rows of a small CSV, TSV or workbook. `aliases` gives other headers: {"from": "source"}."""
    file, aliases = file_name(Path(path)), aliases or {}
    data = gather(read_chunks(Path(path)), file)
    content = data if data.startswith(WORKBOOK_STARTS) else decode(data, file)

    def accepts(headers: list[str]) -> bool:
        return {aliases.get(header, header) for header in headers} >= set(required)

    for sheet in find_sheets(content, file, accepts):
        if sheet.headers:
            sheet.headers = [aliases.get(header, header) for header in sheet.headers]
            return list(sheet.rows())
    raise InputError(file, f"no header row has the columns {', '.join(required)}", "Add or correct the header.")


def find_sheets(content: str | bytes, file: str, accepts: Accepts) -> list[Sheet]:
    """The table in a text, or those in a workbook. A sheet where no row is accepted has no headers."""
    if isinstance(content, bytes):
        from ckg.files.workbooks import read_workbook

        return [under_header(name, lines, accepts) for name, lines in read_workbook(content, file)]
    csv.field_size_limit(LONGEST_LINE)
    head = content[:MIB]
    trials = {
        separator: under_header(None, list(islice(_split(head, separator), _HEADER_WITHIN)), accepts)
        for separator in _SEPARATORS
    }
    separator = max(trials, key=lambda separator: _regularity(trials[separator]))
    if not trials[separator].headers:
        return [trials[separator]]
    if len(trials[separator].headers) == 1:
        separator = "\x1f"  # so that `Curie, Marie` stays whole in a list of names
    sheet = replace(under_header(None, _parse(content, separator, file), accepts), file=file)
    _drop_decimals(sheet)
    return [sheet]


def is_table(text: str) -> bool:
    """Whether some separator parts the first lines into the same number of cells."""
    widths = ({len(cells) for _, cells in islice(_split(text[:MIB], mark), 10)} for mark in _SEPARATORS)
    return any(len(found) == 1 and found != {1} for found in widths)


def under_header(name: str | None, lines: list[Line], accepts: Accepts) -> Sheet:
    """The header is the widest of the first rows that is accepted: a title above it is narrower."""
    lines = [line for line in lines if any(map(str.strip, line[1]))]
    first = [[normalise(cell) for cell in cells] for _, cells in lines[:_HEADER_WITHIN]]
    fitting = [index for index in range(len(first)) if _may_be_header(first, index, accepts)]
    if not fitting:
        return Sheet(name, max((cells for _, cells in lines[:5]), key=_width, default=[]), [], lines)
    index = max(fitting, key=lambda index: _width(first[index]))
    titles = lines[index][1]
    body = [line for line in lines[index + 1 :] if line[1] != titles]  # pasted exports repeat the header
    sheet = Sheet(name, [title.strip() for title in titles], first[index], body)
    if body and body[-1][1][0].startswith("```"):
        body.pop()
    if len(body) > 1 and len(titles) > 1 and normalise(body[-1][1][0]) in _TOTALS:
        sheet.total = body.pop()[0]
    return sheet


def _may_be_header(rows: list[list[str]], index: int, accepts: Accepts) -> bool:
    cells = rows[index]
    if _width(cells) == 1 and index > 3:
        return False
    if index and _width(rows[index - 1]) >= _width(cells):  # in a row of data, "Researcher" is a job
        cells = [cell for cell in cells if cell not in ROLES]
    return accepts(cells)


def _drop_decimals(sheet: Sheet) -> None:
    """A column of whole numbers that went through floats has 7.0 for the id 7."""
    for column in {at for _, cells in sheet.lines[:20] for at, cell in enumerate(cells) if cell.endswith(".0")}:
        filled = [cells for _, cells in sheet.lines if column < len(cells) and cells[column]]
        if all(cells[column].endswith(".0") and cells[column][:-2].isdecimal() for cells in filled):
            for cells in filled:
                cells[column] = cells[column][:-2]


def _width(cells: list[str]) -> int:
    """Up to the last filled cell: a header may leave its first one empty, as pandas does."""
    return max((at for at, cell in enumerate(cells, 1) if cell), default=0)


def _regularity(sheet: Sheet) -> tuple[int, int]:
    """The right separator parts the rows as it parts the header."""
    alike = sum(len(cells) == len(sheet.headers) for _, cells in sheet.lines)
    return alike if len(sheet.headers) > 1 else 0, _width(sheet.headers)


def _split(text: str, separator: str) -> Iterator[Line]:
    rows = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    return enumerate(row for row in rows if any(row))


def _parse(text: str, separator: str, file: str) -> list[Line]:
    rows = text.split("\n")
    unquoted = ((number, row.split(separator)) for number, row in enumerate(rows, 1) if row)
    if '"' not in text or (separator == "\t" and not _OPENING_QUOTE.search(text)):
        return list(unquoted)
    reader = csv.reader((f"{row}\n" for row in rows), delimiter=separator, skipinitialspace=True, strict=True)
    lines: list[Line] = []
    while (start := reader.line_num + 1) <= len(rows):
        try:
            cells = next(reader)
            broken = separator == "\t" and reader.line_num > start and "\t" in "".join(cells)
        except csv.Error:
            # A stray quote inside a cell does no harm where the row still has all its cells.
            cells = next(csv.reader([rows[start - 1][:LARGEST_RECORD]], delimiter=separator))
            broken = separator == "\t" or reader.line_num > start or not lines or len(cells) != len(lines[-1][1])
        if broken and separator in "\t\x1f":  # tab-separated exports do not escape their quotes
            return list(unquoted)
        if broken:
            cause = "a quoted cell is not closed, or has text after its closing quote"
            raise InputError(file, cause, 'Write a quote inside a cell as "".', start)
        if cells:
            lines.append((start, cells))
    return lines
