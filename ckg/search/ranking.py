"""Rows in order, made a ranking."""

from collections.abc import Iterable

from ckg.store import Row


def numbered(rows: Iterable[Row], **query: str) -> list[Row]:
    return [{**row, **query, "rank": rank} for rank, row in enumerate(rows, 1)]
