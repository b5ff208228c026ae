"""Rows to learn from, grouped by query."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ckg.matrices import Flags, Floats, Ints

CUT = 10  # ranks that count


@dataclass(frozen=True)
class Examples:
    features: Floats  # a row a query and document
    grades: Floats  # NaN where nobody has judged
    queries: Ints  # numbered from 0

    @classmethod
    def of_queries(cls, parts: Sequence[tuple[Floats, Floats]]) -> "Examples":
        """From each query's features and grades."""
        features, grades = zip(*parts or [(np.zeros((0, 0)), np.zeros(0))], strict=True)
        queries = np.repeat(np.arange(len(grades)), [len(part) for part in grades])
        return cls(np.vstack(features), np.concatenate(grades), queries)

    def __getitem__(self, rows: Ints | Flags) -> "Examples":
        return Examples(self.features[rows], self.grades[rows], self.queries[rows])


def ranks(queries: Ints, scores: Floats) -> Ints:
    """Each row's place within its query, from 0, best first."""
    order = np.lexsort((-scores, queries))
    places = np.empty_like(order)
    places[order] = np.arange(len(order)) - np.searchsorted(queries[order], queries[order])
    return places


def discounts(places: Ints) -> Floats:
    return np.where(places < CUT, 1 / np.log2(places + 2), 0)


def dcg(queries: Ints, gains: Floats, scores: Floats) -> Floats:
    """Each query's DCG@10 when its rows are ordered by `scores`."""
    return np.bincount(queries, gains * discounts(ranks(queries, scores))).astype(np.float64)
