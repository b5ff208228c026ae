"""Sparse vectors of texts, a row each."""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

Floats = NDArray[np.floating]
Integers = NDArray[np.integer]


def row_of_entries(matrix: sparse.csr_array) -> Integers:
    return np.repeat(np.arange(matrix.shape[0]), np.diff(matrix.indptr))


def with_values(matrix: sparse.csr_array, values: Floats) -> sparse.csr_array:
    """The same entries with other values."""
    return sparse.csr_array((values.astype(np.float32), matrix.indices, matrix.indptr), shape=matrix.shape)


def squared_lengths(matrix: sparse.csr_array) -> Floats:
    return np.bincount(row_of_entries(matrix), matrix.data**2, matrix.shape[0]).astype(np.float64)


def unit_rows(matrix: sparse.csr_array) -> sparse.csr_array:
    return with_values(matrix, matrix.data / np.sqrt(squared_lengths(matrix))[row_of_entries(matrix)])


def strongest(matrix: sparse.csr_array, limit: int, strength: Floats | None = None) -> sparse.csr_array:
    """Each row cut to its `limit` largest entries, or to those of the greatest `strength`."""
    strength = matrix.data if strength is None else strength
    kept = matrix.copy()
    for row in np.flatnonzero(np.diff(matrix.indptr) > limit):
        start, end = matrix.indptr[row : row + 2]
        kept.data[start + np.argsort(-strength[start:end], kind="stable")[limit:]] = 0
    kept.eliminate_zeros()
    return kept


def summing(groups: Integers, count: int) -> sparse.csr_array:
    """The matrix that adds up rows by group. Rows of group -1 are left out."""
    rows = np.flatnonzero(groups >= 0)
    return sparse.csr_array((np.ones(len(rows), np.float32), (groups[rows], rows)), shape=(count, len(groups)))


def tf_idf(counts: sparse.csr_array, rarity: float = 1) -> sparse.csr_array:
    """Unit vectors of (1 + ln tf) x ln(1 + N / df) ^ rarity, where the rows are the collection."""
    frequencies = np.bincount(counts.indices)[counts.indices]
    weights = (1 + np.log(counts.data)) * np.log1p(counts.shape[0] / frequencies) ** rarity
    return unit_rows(with_values(counts, weights))
