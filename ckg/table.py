"""An answer before it is printed or made a DataFrame."""

import csv
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, TextIO

_FORMULA_SIGNS = ("=", "+", "-", "@")


@dataclass(frozen=True)
class Table:
    columns: Sequence[str]
    rows: Sequence[dict[str, Any]]


def flat(value: object) -> object:
    """A list or a map as one text, and anything else as it is."""
    if isinstance(value, list | tuple):
        return "; ".join(str(flat(item)) for item in value)
    if isinstance(value, dict):
        return ", ".join(f"{key}: {flat(item)}" for key, item in value.items())
    return value


def write_csv(table: Table, file: TextIO) -> None:
    """Every CSV that ckg writes goes through here. Open the file with `newline=""`."""
    writer = csv.writer(file)
    writer.writerow(map(inert, table.columns))
    writer.writerows([inert(flat(row[name])) for name in table.columns] for row in table.rows)


def inert(cell: object) -> object:
    """A text that a spreadsheet would run as a formula gets a leading apostrophe."""
    is_formula = isinstance(cell, str) and (cell.lstrip().startswith(_FORMULA_SIGNS) or cell[:1] in ("\t", "\r"))
    return f"'{cell}" if is_formula else cell


def numbered(rows: Iterable[dict[str, Any]], **query: str) -> list[dict[str, Any]]:
    """Rows in order, made the ranking for a query."""
    return [{**row, **query, "rank": rank} for rank, row in enumerate(rows, 1)]
