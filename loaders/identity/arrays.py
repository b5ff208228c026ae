"""Array steps that keep the work near-linear."""

from collections.abc import Hashable, Iterable

import numpy as np
from scipy import sparse

from ckg.loaders.identity.clusters import Floats, Ints

_PAIRS_AT_ONCE = 200_000


def numbered(keys: Iterable[Hashable]) -> Ints:
    """Equal keys get equal numbers, in order of appearance."""
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys], np.int64)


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


def row_products(table: sparse.csr_array, a: Ints, b: Ints) -> Floats:
    """The dot product of each pair of rows, at the cost of row `a` alone."""
    table.sum_duplicates()  # sorted rows are searched by bisection
    products = np.zeros(len(a))
    for start in range(0, len(a), _PAIRS_AT_ONCE):
        part = slice(start, start + _PAIRS_AT_ONCE)
        rows = table[a[part]]
        pair = row_of_entries(rows)
        terms = rows.data * look_up(table, b[part][pair], rows.indices)
        products[part] = np.bincount(pair, terms, rows.shape[0])
    return products
