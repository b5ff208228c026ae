"""A test set of pairs: reading it, and summing up the times."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import fmean, median

from ckg import lookup
from ckg.errors import CkgError, InputError
from ckg.store import Row, Store

Pairs = Path | str | Iterable[tuple[str, str]]

_OTHER_HEADERS = {"from": "source", "to": "target", "a": "source", "b": "target"}


def resolve(store: Store, pairs: Pairs) -> list[tuple[Row, Row]]:
    """Both people of every pair, found before any is searched."""
    file = pairs if isinstance(pairs, Path | str) else "pairs"
    lines = _read(pairs) if isinstance(pairs, Path | str) else dict(enumerate(pairs, 1))
    ids = [str(typed) for pair in lines.values() for typed in pair]
    people = {row["id"]: row for row in store.read("people/by_id", ids=ids)}
    for line, pair in lines.items():
        for typed in set(map(str, pair)) - people.keys():
            try:
                people[typed] = lookup.person(store, typed)
            except CkgError as error:
                raise CkgError(f"{file}, line {line}: {error}") from None
    return [(people[str(source)], people[str(target)]) for source, target in lines.values()]


def timing(milliseconds: Sequence[float]) -> str:
    p95 = sorted(milliseconds)[-(len(milliseconds) // 20) - 1]
    return f"mean {fmean(milliseconds):.1f} ms, median {median(milliseconds):.1f} ms, p95 {p95:.1f} ms"


def _read(file: Path | str) -> dict[int, tuple[str, str]]:
    from ckg.files.sheets import read_rows

    rows = read_rows(file, ("source", "target"), _OTHER_HEADERS)
    if half := next((row for row in rows if not (row["source"] and row["target"])), None):
        raise InputError(file, "this row lacks a source or a target", "Give two people a row.", half.line)
    return {row.line: (row["source"], row["target"]) for row in rows}
