"""Sparse count matrices with a row for each person, and their way into tables."""

import hashlib
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import numpy as np
import polars as pl
from numpy.typing import ArrayLike, NDArray
from scipy import sparse

Result = TypeVar("Result")

_ROWS_A_BLOCK = 4_000
_IDF_STEP = 0.7
_SIZE_STEP = 0.35


def links(starts: ArrayLike, ends: ArrayLike, rows: int, columns: int) -> sparse.csr_array:
    """One where a pair is given, however often."""
    pairs = (np.asarray(starts, np.int32), np.asarray(ends, np.int32))
    return present(sparse.csr_array((np.ones(len(pairs[0]), np.int32), pairs), shape=(rows, columns)))


def present(counts: sparse.csr_array) -> sparse.csr_array:
    return with_values(counts, np.ones(counts.nnz, np.int32))


def with_values(matrix: sparse.csr_array, values: ArrayLike) -> sparse.csr_array:
    return sparse.csr_array((values, matrix.indices, matrix.indptr), shape=matrix.shape)


def in_blocks(work: Callable[[sparse.csr_array], Result], matrix: sparse.csr_array) -> list[Result]:
    """The results for copies of a few rows at a time: their temporary arrays stay small, and two cores share them."""
    with ThreadPoolExecutor(2) as pool:
        starts = range(0, matrix.shape[0] or 1, _ROWS_A_BLOCK)
        return list(pool.map(lambda start: work(matrix[start : start + _ROWS_A_BLOCK].sorted_indices()), starts))


def row_of_entries(matrix: sparse.csr_array) -> NDArray[np.uint32]:
    return np.repeat(np.arange(matrix.shape[0], dtype=np.uint32), np.diff(matrix.indptr))


def entries(matrix: sparse.csr_array, name: str) -> pl.DataFrame:
    """The entries as edges."""
    return pl.DataFrame({"start": row_of_entries(matrix), "end": matrix.indices, name: matrix.data})


def row_norms(matrix: sparse.csr_array) -> NDArray[np.float64]:
    squares = with_values(matrix, np.square(matrix.data, dtype=np.float64))
    return np.asarray(np.sqrt(squares @ np.ones(matrix.shape[1])))


def coarse_idf(users: NDArray[np.integer], people: int) -> NDArray[np.float32]:
    """In steps, so that what is stored and depends on it rarely changes. What one person uses links nobody."""
    # The community's size has steps of its own, or each new person would move some term of everyone's.
    size = np.exp(np.ceil(np.log(1 + people) / _SIZE_STEP) * _SIZE_STEP)
    steps = np.floor(np.log(size / (1 + users)) / _IDF_STEP) + 0.5
    return np.where(users > 1, steps * _IDF_STEP, 1e-3).astype(np.float32)


def tokens(kind: str, ids: Sequence[str]) -> pl.Series:
    """For each id a short word that needs no escaping in Lucene. A rare clash only adds a candidate."""
    return pl.Series([kind + hashlib.blake2s(key.encode(), digest_size=4).hexdigest() for key in ids], dtype=pl.String)
