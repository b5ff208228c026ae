"""Which people, venues, terms or posts a question is about."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from ckg import progress, scope
from ckg.errors import CkgError, UsageError
from ckg.store import Store

PLURALS = {"person": "people", "venue": "venues", "term": "terms", "post": "posts"}


@dataclass(frozen=True)
class Selection:
    of: str
    items: list[str] | None = None  # only these
    people: list[str] | None = None  # only the documents of these
    since: str | None = None
    until: str | None = None

    @classmethod
    def asked(
        cls,
        store: Store,
        of: str,
        since: int | str | None,
        until: int | str | None,
        org: str | None,
        among: Path | str | Iterable[str] | None = None,
    ) -> Self:
        period = scope.period(since, until)
        if of == "person":
            return cls(of, scope.pool(store, among, org), None, **period)
        if of == "post" and org is not None:
            raise UsageError("Posts have no authors, so --org does not go with --of post.")
        return cls(of, listed_items(store, of, among), scope.pool(store, None, org), **period)

    def why_empty(self) -> str:
        if self != Selection(self.of):
            return (
                f"No {PLURALS[self.of]} have documents within these limits. "
                "Widen or leave out --since, --until, --org and --among."
            )
        return f"This graph has no linked {PLURALS[self.of]}. See `ckg status`, and try another --of."


def listed_items(store: Store, of: str, among: Path | str | Iterable[str] | None) -> list[str] | None:
    """The ids of --among that are in the graph."""
    if among is None or of == "person":
        return scope.pool(store, among, None)
    listed = scope.listed(among)
    known = sorted(row["id"] for row in store.read("network/items", of=of, ids=listed))
    if not known:
        raise CkgError(f"--among names no {of} in the graph. List ids, one a line, as `ckg groups` prints them.")
    if unknown := sorted({*listed} - {*known}):
        progress.note(f"--among: {len(unknown):,} ids are not in the graph, such as {unknown[0]!r}.")
    return known


def kind_of(option: str, typed: str, kinds: Collection[str] = PLURALS) -> str:
    """One of the kinds, which may be typed in the plural."""
    singular = {plural: kind for kind, plural in PLURALS.items() if kind in kinds}
    return singular.get(typed.strip().lower()) or scope.one_of(option, typed, kinds)
