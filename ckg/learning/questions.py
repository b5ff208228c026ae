"""The pooled people that a judge has yet to grade, the most useful first."""

from collections.abc import Iterator, Sequence

import numpy as np

from ckg import progress
from ckg.learning import DEPTH
from ckg.learning.examples import Examples, ranks
from ckg.learning.features import default_ranking, features
from ckg.learning.judgments import Topic
from ckg.learning.pooling import EVERYONE
from ckg.learning.strategies import DOCUMENTS_A_QUERY, choose
from ckg.matrices import Ints
from ckg.store import Row, Store


class Questions:
    """Iterate for the questions. Each `answer` has a say in which ones follow."""

    def __init__(self, store: Store, topics: Sequence[Topic], judge: str, strategy: str, only: str | None) -> None:
        self._strategy, self._random = strategy, np.random.default_rng(0)
        self._rows: list[Row] = []
        parts, wanted = [], []
        with progress.step("Describing the candidates", len(topics)) as advance:
            for topic in topics:
                pooled, grades = set(topic.pool), topic.mean_grades()
                ranked = enumerate(default_ranking(store, topic.text, EVERYONE))
                rows = [row for place, row in ranked if place < DEPTH or row["id"] in pooled]
                kept = [place for place, row in enumerate(rows) if row["id"] in pooled or row["id"] in grades]
                if kept:
                    ids = [rows[place]["id"] for place in kept]
                    known = np.array([grades.get(one, np.nan) for one in ids])
                    parts.append((features(store, topic.text, rows)[kept], known))
                    self._rows += [rows[place] | {"topic": topic.id, "text": topic.text} for place in kept]
                    asked = only in (None, topic.id)
                    wanted += [asked and one in pooled and judge not in topic.grades.get(one, ()) for one in ids]
                advance(1)
        self._open = np.array(wanted, bool)
        self._examples = Examples.of_queries(parts)
        self._current = 0

    def __len__(self) -> int:
        return int(self._open.sum())

    def __iter__(self) -> Iterator[Row]:
        while self._open.any():
            for self._current in self._order()[:DOCUMENTS_A_QUERY].tolist():  # noqa: B020
                self._open[self._current] = False
                yield self._rows[self._current]

    def answer(self, grade: float) -> None:
        """Of the question last given."""
        self._examples.grades[self._current] = np.nanmean([self._examples.grades[self._current], grade])

    def _order(self) -> Ints:
        """Those whom nobody has judged come before a second opinion on the others."""
        grades, queries = self._examples.grades, self._examples.queries
        judged = ~np.isnan(grades)
        if (self._open & ~judged).any() and (self._strategy == "random" or len(set(grades[judged])) > 1):
            order = choose(self._examples[judged | self._open], self._strategy, DOCUMENTS_A_QUERY, self._random)
            return np.flatnonzero(judged | self._open)[order]
        # Nothing to learn from yet: the best few of each topic in turn.
        places = ranks(queries, np.zeros(len(queries)))
        turns: Ints = np.lexsort((places, queries, places // DOCUMENTS_A_QUERY, judged))
        waiting: Ints = turns[self._open[turns]]
        return waiting
