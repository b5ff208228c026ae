"""The graph as tables: what loaders produce and the writer takes."""

from collections.abc import Sequence
from dataclasses import dataclass

import polars as pl


@dataclass(frozen=True)
class Nodes:
    """Columns are properties: a unique `id`, a readable `name`, and any others.

    A column holds strings, integers, floats, booleans or lists of one of those. Null, an empty string
    and an empty list all mean that the property is absent.
    """

    labels: tuple[str, ...]  # the first names the table
    rows: pl.DataFrame


@dataclass(frozen=True)
class Edges:
    """Columns `start` and `end` are ids (String) or row numbers (integers) in the two node tables.

    The other columns are properties.
    """

    type: str
    start: str
    end: str
    rows: pl.DataFrame


Table = Nodes | Edges


def string_lists(values: Sequence[Sequence[str]]) -> pl.Series:
    """A list column, null where empty. Splitting joined strings is many times faster than building from lists."""
    return pl.Series(["\x00".join(value) or None for value in values], dtype=pl.String).str.split("\x00")
