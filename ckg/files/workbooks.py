"""Excel and OpenDocument workbooks as rows of text."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from datetime import datetime, time

from ckg.errors import InputError
from ckg.files.faults import UnknownFormatError
from ckg.files.text import check_expansion, tidy

MOST_CELLS = 50_000_000
_COLUMN = re.compile(rb""" r=["']([A-Za-z]{1,7})\d""")
_ROW = re.compile(rb""" r=["'][A-Za-z]*(\d{1,10})["'][^<>/]*><(?:\w+:)?(?:v|is|f)\b""")


def read_workbook(data: bytes, file: str) -> Iterator[tuple[str, list[tuple[int, list[str]]]]]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        if data.startswith(b"PK"):
            _check_size(data, file)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for name in book.sheet_names:
            rows = book.get_sheet_by_name(name, load_merged_cells=False).to_python(skip_empty_area=False)
            yield name, [(number, [cell_text(cell) for cell in row]) for number, row in enumerate(rows, 1)]
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        cause = f"it is not a workbook that can be read ({error})"
        raise UnknownFormatError(file, cause, "Unpack an archive; save a workbook as xlsx or CSV.") from error


def cell_text(cell: object) -> str:
    """What the cell shows: spreadsheets hold 2020 as 2020.0, and a day as its midnight."""
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    if isinstance(cell, datetime):
        return (cell.date() if cell.time() == time() else cell).isoformat()
    return tidy(cell) if isinstance(cell, str) else str(cell)


def _check_size(data: bytes, file: str) -> None:
    """The parser holds every cell of the rectangle in use, so one far-off cell could fill the memory."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        check_expansion(len(data), sum(part.file_size for part in archive.infolist()), file)
        for name in archive.namelist():
            if "worksheets/" in name:
                xml = archive.read(name)
                columns = max(map(_column_number, set(_COLUMN.findall(xml))), default=0)
                if columns * max(map(int, _ROW.findall(xml)), default=0) > MOST_CELLS:
                    cause = f"a sheet spans more than the limit of {MOST_CELLS:,} cells"
                    raise InputError(file, cause, "Delete the far-off cells, or save it as CSV.")


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters.upper())))
