"""A table of results or truth, as a sheet or as JSON, with every cell as text."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ckg.files import json_items
from ckg.files.sheets import normalise, read_rows
from ckg.files.text import read_text

if TYPE_CHECKING:
    import pandas as pd


def read_any_rows(file: Path) -> Sequence[Mapping[str, str]]:
    if not {".json", ".jsonl"} & {suffix.lower() for suffix in file.suffixes}:
        return read_rows(file)
    text = read_text(file)
    items = json_items.split(text, str(file)) if text.strip() else ()
    values = (json_items.parse(item, str(file), place) for place, item in items)
    return as_text(value for value in values if isinstance(value, dict))


def as_text(rows: Iterable[Mapping[Any, object]]) -> list[dict[str, str]]:
    return [{normalise(str(c)): "" if v is None else str(v) for c, v in row.items()} for row in rows]


def frame_rows(frame: "pd.DataFrame") -> list[dict[str, str]]:
    return as_text(frame.astype(object).where(frame.notna(), None).to_dict("records"))
