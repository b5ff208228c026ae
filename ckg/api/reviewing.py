"""Conflicts of interest, and reviewers for submissions."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import combinations
from typing import TYPE_CHECKING

from ckg import lookup, progress, scope
from ckg.api.base import Base, File, Frame, Ids, When
from ckg.errors import UsageError
from ckg.reviewing.conflicts import Ledger, Party, window
from ckg.semantic import blending
from ckg.store import Row

if TYPE_CHECKING:
    import pandas as pd

    from ckg.reviewing.matching import Matching


class ReviewingApi(Base[Frame]):
    def conflicts(self, *people: str | Iterable[str], years: int = 5, as_of: When | None = None) -> Frame:
        """Whether each two of these people have a conflict in the `years` before `as_of` (today).

        Columns: a, b (ids; as typed if that fits several or nobody), kind, evidence, a_name, b_name.
        A kind is same_person, coauthor or organization; else unknown, where the data cannot tell; else none.
        """
        typed = [str(name).strip() for one in people for name in ([one] if isinstance(one, str) else one)]
        if len(typed) < 2:
            raise UsageError('Give at least two people, such as `ckg conflicts "Ada Byron" "Mary Somerville"`.')
        period = window(years, as_of)
        with self._answering():
            fitting = {name: lookup.fits(self.store, name) for name in typed}
            ledger = Ledger(self.store, {row["id"]: row for rows in fitting.values() for row in rows}, period)
            parties = {name: self._party(name, rows) for name, rows in fitting.items()}
        key = {name: rows[0]["id"] if len(rows) == 1 else name for name, rows in fitting.items()}
        rows = (
            {
                "a": key[a],
                "b": key[b],
                "kind": str(finding.kind),
                "evidence": finding.evidence,
                "a_name": parties[a].name,
                "b_name": parties[b].name,
            }
            for a, b in combinations(typed, 2)
            for finding in ledger.between(parties[a], parties[b])
        )
        return self._table(("a", "b", "kind", "evidence", "a_name", "b_name"), rows)

    def match(
        self,
        submissions: File | pd.DataFrame,
        *,
        top: int = 10,
        keep_conflicts: bool = False,
        among: Ids | None = None,
        org: str | None = None,
        since: When | None = None,
        until: When | None = None,
        years: int = 5,
        as_of: When | None = None,
        semantic: bool = False,
        columns: Sequence[str] = (),
    ) -> Frame:
        """The best reviewers for each submission, without those who have a conflict.

        `keep_conflicts` ranks those too, with the reason. `among` and `org` give the pool, and `since`
        and `until` the documents that show expertise. Nothing of a submission is stored or logged.
        Columns: topic, rank, id, name, score, conflict, evidence.
        """
        scope.require_positive(top=top)
        period, conflicts = scope.period(since, until), window(years, as_of)
        with self._matching(submissions, columns, among, org, period, conflicts, semantic) as matching:
            rows = [row for case in matching.cases() for row in matching.ranking(case, top, keep_conflicts)]
        return self._table(("topic", "rank", "id", "name", "score", "conflict", "evidence"), rows)

    def assign(
        self,
        submissions: File | pd.DataFrame,
        *,
        per_paper: int,
        max_load: int,
        among: Ids | None = None,
        org: str | None = None,
        since: When | None = None,
        until: When | None = None,
        years: int = 5,
        as_of: When | None = None,
        semantic: bool = False,
        columns: Sequence[str] = (),
    ) -> Frame:
        """The assignment without a conflict that has the highest total of `match`'s scores.

        Each submission gets `per_paper` reviewers, and no reviewer more than `max_load` submissions.
        Columns: topic, id, name, score, conflict, evidence.
        """
        from ckg.reviewing.assigning import assign

        scope.require_positive(per_paper=per_paper, max_load=max_load)
        period, conflicts = scope.period(since, until), window(years, as_of)
        with self._matching(submissions, columns, among, org, period, conflicts, semantic) as matching:
            rows = assign(matching, per_paper, max_load)
        return self._table(("topic", "id", "name", "score", "conflict", "evidence"), rows)

    @contextmanager
    def _matching(
        self,
        given: File | pd.DataFrame,
        columns: Sequence[str],
        among: Ids | None,
        org: str | None,
        period: dict[str, str | None],
        conflicts: dict[str, str | None],
        semantic: bool,
    ) -> Iterator[Matching]:
        from ckg.loaders.formats import ReadOptions
        from ckg.reviewing import submissions
        from ckg.reviewing.matching import Matching

        with submissions.unlogged():
            papers = submissions.read(given, ReadOptions(columns=tuple(columns)))
            with self._answering():
                pool = scope.pool(self.store, among, org)
                embed = partial(blending.cosines, self.store, pool) if semantic else None
                yield Matching(self.store, papers, pool, period=period, window=conflicts, embed=embed)

    def _party(self, typed: str, fitting: list[Row]) -> Party:
        if len(fitting) == 1:
            return Party.known(fitting[0])
        if not fitting and (near := lookup.near_misses(self.store, typed, 3)):
            names = ", ".join(f"{row['name']} ({row['id']})" for row in near)
            progress.note(f"Nobody has the name or id {typed!r}. Did you mean: {names}?")
        ids = tuple(row["id"] for row in fitting)
        return Party(typed, ids, ids)
