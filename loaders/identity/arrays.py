"""Array steps that keep the work near-linear."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from itertools import count
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.sparse.csgraph import connected_components

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
Key = TypeVar("Key", bound=Hashable)

_PAIRS_AT_ONCE = 200_000


def numbered(keys: Sequence[Key]) -> tuple[Ints, list[Key]]:
    """Equal keys get equal numbers, in order of appearance. Also returns the key of each number."""
    numbers: defaultdict[Key, int] = defaultdict(count().__next__)
    return np.fromiter(map(numbers.__getitem__, keys), np.int64, len(keys)), list(numbers)


def first_of_each(keys: Ints, *preferences: NDArray[Any]) -> Ints:
    """For each distinct key, in order, the place where the preferences are lowest."""
    order = np.lexsort((*reversed(preferences), keys))
    return np.compress(np.diff(keys[order], prepend=-1) != 0, order)


def components(a: Ints, b: Ints, size: int) -> Ints:
    """For each of `size` points, the lowest point that the links between `a` and `b` lead to."""
    labels = connected_components(matrix(a, b, (size, size)), directed=False)[1]
    lowest = np.zeros(size, np.int64)
    lowest[labels[::-1]] = np.arange(size)[::-1]
    return np.asarray(lowest[labels])


def neighbours(sorted_keys: Ints, reach: int) -> tuple[Ints, Ints]:
    """Pairs of places that hold one key and are at most `reach` apart."""
    firsts, seconds = [], []
    places = np.arange(len(sorted_keys))
    for distance in range(1, reach + 1):
        places = places[places + distance < len(sorted_keys)]
        places = places[sorted_keys[places] == sorted_keys[places + distance]]
        firsts.append(places)
        seconds.append(places + distance)
    return np.concatenate(firsts), np.concatenate(seconds)


def matrix(rows: Ints, columns: Ints, shape: tuple[int, int]) -> sparse.csr_array:
    """Counts of the pairs."""
    places = (rows.astype(np.int32), columns.astype(np.int32))
    return sparse.csr_array((np.ones(len(rows), np.float32), places), shape=shape)


def row_of_entries(table: sparse.csr_array) -> Ints:
    return np.repeat(np.arange(table.shape[0]), np.diff(table.indptr))


def look_up(table: sparse.csr_array, rows: Ints, columns: Ints) -> Floats:
    return np.asarray(table[rows, columns]) if len(rows) else np.zeros(0)


def row_products(left: sparse.csr_array, a: Ints, right: sparse.csr_array, b: Ints) -> Floats:
    """The dot product of each pair of rows, at the cost of row `a` alone."""
    right.sum_duplicates()  # sorted rows are searched by bisection
    products = np.zeros(len(a))
    for start in range(0, len(a), _PAIRS_AT_ONCE):
        part = slice(start, start + _PAIRS_AT_ONCE)
        rows = left[a[part]]
        pair = row_of_entries(rows)
        terms = rows.data * look_up(right, b[part][pair], rows.indices)
        products[part] = np.bincount(pair, terms, rows.shape[0])
    return products
