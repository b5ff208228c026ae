"""DataFrames: as JSON objects if their cells hold lists or dicts, otherwise as a sheet."""

from datetime import date
from typing import Any

import numpy as np
import pandas as pd

from ckg.files.sheets import Sheet, normalise
from ckg.files.workbooks import cell_text
from ckg.loaders.formats.dispatch import Columns, from_items, from_sheets
from ckg.loaders.formats.reading import Found, Reading, ReadOptions
from ckg.loaders.formats.registry import named


def from_frame(frame: pd.DataFrame, reading: Reading, options: ReadOptions) -> Found:
    if any(name is not None and name not in frame.columns for name in frame.index.names):
        frame = frame.reset_index()
    titles = [str(column) for column in frame.columns]
    headers, columns = [normalise(title) for title in titles], Columns(options)
    rows = [[_plain(cell) for cell in row] for row in frame.itertuples(index=False, name=None)]
    nested = any(isinstance(cell, list | dict) for row in rows for cell in row)
    if nested and ("sections" in headers or "name" not in columns.renamed(headers)):
        keys = columns.renamed(headers) if options.columns else titles
        objects = ((f"row {number}", dict(zip(keys, row, strict=True))) for number, row in enumerate(rows, 1))
        return from_items(objects, named(options.format), reading)
    lines = [(number, [_text(cell) for cell in row]) for number, row in enumerate(rows, 1)]
    return from_sheets([Sheet(None, titles, headers if columns.accepts(headers) else [], lines)], reading, options)


def _plain(cell: Any) -> Any:
    if isinstance(cell, dict):
        return {key: _plain(value) for key, value in cell.items()}
    if isinstance(cell, list | tuple | np.ndarray):
        return [_plain(item) for item in cell]
    if pd.isna(cell):
        return None
    return cell_text(cell) if isinstance(cell, date) else cell.item() if isinstance(cell, np.generic) else cell


def _text(cell: Any) -> str:
    if isinstance(cell, list):
        return "; ".join(map(_text, cell))
    return "" if cell is None else cell_text(cell)
