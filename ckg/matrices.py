"""Building, weighing and cutting the rows of sparse matrices."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import sparse

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]
Rows = Any  # a dense or a sparse matrix
Result = TypeVar("Result")

_ROWS_A_BLOCK = 4_000
_PAIRS_AT_ONCE = 100_000


def pair_counts(rows: ArrayLike, columns: ArrayLike, shape: tuple[int, int]) -> sparse.csr_array:
    """How often each pair of a row and a column is given."""
    places = np.asarray(rows, np.int32), np.asarray(columns, np.int32)
    return sparse.csr_array((np.ones(len(places[0]), np.float32), places), shape=shape)


def links(rows: ArrayLike, columns: ArrayLike, shape: tuple[int, int]) -> sparse.csr_array:
    """One where a pair is given, however often."""
    return present(pair_counts(rows, columns, shape))


def summing(groups: Ints, count: int) -> sparse.csr_array:
    """The matrix that adds up rows by group. Rows of group -1 are left out."""
    rows = np.flatnonzero(groups >= 0)
    return pair_counts(groups[rows], rows, (count, len(groups)))


def membership(groups: Ints) -> sparse.csr_array:
    """A row a group and a column an item."""
    return summing(groups, int(groups.max(initial=-1)) + 1).astype(np.float64)


def with_values(matrix: sparse.csr_array, values: ArrayLike) -> sparse.csr_array:
    """The same entries with other values. The two share their indices, so sort neither in place."""
    return sparse.csr_array((values, matrix.indices, matrix.indptr), shape=matrix.shape)


def present(matrix: sparse.csr_array) -> sparse.csr_array:
    return with_values(matrix, np.ones(matrix.nnz, np.int32))


def only_rows(matrix: sparse.csr_array, chosen: Flags) -> sparse.csr_array:
    """The same shape, with the other rows empty."""
    if chosen.all():
        return matrix
    some = matrix[np.flatnonzero(chosen)]
    offsets = some.indptr[np.append(0, chosen.cumsum())]
    return sparse.csr_array((some.data, some.indices, offsets), shape=matrix.shape)


def per_entry(matrix: sparse.csr_array, of_rows: NDArray[Any]) -> NDArray[Any]:
    """Each row's value, once for each of its entries."""
    return np.repeat(of_rows, np.diff(matrix.indptr))


def row_of_entries(matrix: sparse.csr_array) -> Ints:
    return per_entry(matrix, np.arange(matrix.shape[0]))


def squared_lengths(matrix: sparse.csr_array) -> Floats:
    return np.asarray(with_values(matrix, np.square(matrix.data, dtype=np.float64)) @ np.ones(matrix.shape[1]))


def lengths(matrix: sparse.csr_array) -> Floats:
    return np.sqrt(squared_lengths(matrix))


def unit(rows: Rows) -> Rows:
    """Each row at length 1; an empty row stays empty."""
    if not sparse.issparse(rows):
        return rows / np.maximum(np.linalg.norm(rows, axis=1), 1e-30)[:, None]
    scaled = sparse.csr_array(rows, dtype=np.result_type(rows.dtype, np.float32), copy=True)
    scaled.eliminate_zeros()
    scaled.data /= per_entry(scaled, lengths(scaled))
    return scaled


def shares(rows: sparse.csr_array) -> sparse.csr_array:
    """Each row divided by its sum."""
    return sparse.diags_array(1 / np.maximum(rows.sum(axis=1), 1e-12)) @ rows


def strongest(matrix: sparse.csr_array, limit: int, strength: Floats | None = None) -> sparse.csr_array:
    """Each row cut to its largest entries, or to those of the greatest `strength`. Of equals, the first stays."""
    if strength is None:
        matrix = sparse.csr_array(matrix).sorted_indices()
        strength = matrix.data
    sizes, bounds = np.diff(matrix.indptr), matrix.indptr.tolist()
    weakest = np.full(len(sizes), -np.inf)
    for row in np.flatnonzero(sizes > limit).tolist():
        weakest[row] = np.partition(strength[bounds[row] : bounds[row + 1]], -limit)[-limit]
    weakest = weakest.repeat(sizes)
    kept, tied = strength > weakest, np.flatnonzero(strength == weakest)
    room = limit - np.diff(np.flatnonzero(kept).searchsorted(matrix.indptr))
    firsts = tied.searchsorted(matrix.indptr)
    kept[tied[np.arange(len(tied)) < (firsts[:-1] + room).repeat(np.diff(firsts))]] = True
    places = np.flatnonzero(kept & (matrix.data != 0))
    offsets = places.searchsorted(matrix.indptr).astype(matrix.indptr.dtype)
    return sparse.csr_array((matrix.data[places], matrix.indices[places], offsets), shape=matrix.shape)


def look_up(matrix: sparse.csr_array, rows: Ints, columns: Ints) -> Floats:
    return np.asarray(matrix[rows, columns]) if len(rows) else np.zeros(0)


def row_products(left: sparse.csr_array, a: Ints, right: sparse.csr_array, b: Ints) -> Floats:
    """The dot product of each pair of rows, at the cost of row `a` alone."""
    right.sum_duplicates()  # sorted rows are searched by bisection
    products = np.zeros(len(a))
    for start in range(0, len(a), _PAIRS_AT_ONCE):
        part = slice(start, start + _PAIRS_AT_ONCE)
        rows = left[a[part]]
        pair = row_of_entries(rows)
        products[part] = np.bincount(pair, rows.data * look_up(right, b[part][pair], rows.indices), rows.shape[0])
    return products


def in_blocks(work: Callable[[sparse.csr_array], Result], matrix: sparse.csr_array) -> list[Result]:
    """The results for sorted copies of a few rows at a time. Temporary arrays stay small, and two cores share them."""
    with ThreadPoolExecutor(2) as pool:
        starts = range(0, matrix.shape[0] or 1, _ROWS_A_BLOCK)
        return list(pool.map(lambda start: work(matrix[start : start + _ROWS_A_BLOCK].sorted_indices()), starts))


def dense(rows: Rows) -> Floats:
    return np.asarray(rows.toarray() if sparse.issparse(rows) else rows)
