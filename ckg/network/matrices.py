"""Weighing and cutting the rows of a matrix."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Rows = Any  # a dense or a sparse matrix


def unit(rows: Rows) -> Rows:
    """Each row at length 1; an empty row stays empty."""
    lengths = np.sqrt((rows * rows).sum(axis=1))
    scale = 1 / np.where(lengths > 0, lengths, 1)
    return sparse.diags_array(scale) @ rows if sparse.issparse(rows) else rows * scale[:, None]


def shares(rows: sparse.csr_array) -> sparse.csr_array:
    """Each row divided by its sum."""
    return sparse.diags_array(1 / np.maximum(rows.sum(axis=1), 1e-12)) @ rows


def with_idf(weights: sparse.csr_array) -> sparse.csr_array:
    """Unit rows of weight × idf, without the columns that link no two rows."""
    frequency = np.bincount(weights.tocsr().indices, minlength=weights.shape[1])
    idf = np.log((1 + weights.shape[0]) / (0.5 + frequency)) * (frequency > 1)
    return unit(weights @ sparse.diags_array(idf)).tocsr()


def tf_idf(counts: sparse.csr_array) -> sparse.csr_array:
    return with_idf(counts.astype(float).log1p())


def strongest(weights: sparse.csr_array, limit: int) -> sparse.csr_array:
    """Each row cut to its largest entries. Of equals, the first stays."""
    kept = sparse.csr_array(weights, copy=True)
    kept.sort_indices()
    for row in np.flatnonzero(np.diff(kept.indptr) > limit).tolist():
        values = kept.data[kept.indptr[row] : kept.indptr[row + 1]]
        values[np.argsort(-values, kind="stable")[limit:]] = 0
    kept.eliminate_zeros()
    return kept


def membership(groups: Ints) -> sparse.csr_array:
    """A row a group and a column an item."""
    shape = (int(groups.max(initial=-1)) + 1, len(groups))
    return sparse.csr_array((np.ones(len(groups)), (groups, np.arange(len(groups)))), shape=shape)


def dense(rows: Rows) -> Floats:
    return np.asarray(rows.toarray() if sparse.issparse(rows) else rows)


def columns_of_rows(matrix: sparse.csr_array) -> list[list[int]]:
    return list(sparse.lil_array(matrix).rows)
