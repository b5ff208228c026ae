"""Rows to learn from, grouped by query."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating]
Integers = NDArray[np.integer]

DEPTH = 10


@dataclass(frozen=True)
class Examples:
    features: Floats  # a row a query and document
    grades: Floats  # NaN where nobody has judged
    queries: Integers  # numbered from 0

    def __getitem__(self, rows: Integers | NDArray[np.bool_]) -> "Examples":
        return Examples(self.features[rows], self.grades[rows], self.queries[rows])


def ranks(queries: Integers, scores: Floats) -> Integers:
    """Each row's place within its query, from 0, best first."""
    order = np.lexsort((-scores, queries))
    places = np.empty_like(order)
    places[order] = np.arange(len(order)) - np.searchsorted(queries[order], queries[order])
    return places


def discounts(places: Integers) -> Floats:
    return np.where(places < DEPTH, 1 / np.log2(places + 2), 0)


def dcg(queries: Integers, gains: Floats, scores: Floats) -> Floats:
    """Each query's DCG@10 when its rows are ordered by `scores`."""
    return np.bincount(queries, gains * discounts(ranks(queries, scores))).astype(np.float64)
