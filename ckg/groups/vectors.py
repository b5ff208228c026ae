"""Weighting and k-means for rows that are compared by cosine."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Rows = Any  # a dense or a sparse matrix

_MOST_PASSES = 15


def unit(rows: Rows) -> Rows:
    """Each row at length 1; an empty row stays empty."""
    lengths = np.sqrt((rows * rows).sum(axis=1))
    return sparse.diags_array(1 / np.where(lengths > 0, lengths, 1)) @ rows


def shares(rows: sparse.csr_array) -> sparse.csr_array:
    """Each row divided by its sum."""
    return sparse.diags_array(1 / np.maximum(rows.sum(axis=1), 1e-12)) @ rows


def tf_idf(counts: sparse.csr_array) -> sparse.csr_array:
    """Unit rows of ln(1 + count) × idf, without the columns that link no two rows."""
    frequency = (counts > 0).sum(axis=0)
    idf = np.log((1 + counts.shape[0]) / (0.5 + frequency)) * (frequency > 1)
    return unit(counts.astype(float).log1p() @ sparse.diags_array(idf))


def membership(groups: Ints, count: int | None = None) -> sparse.csr_array:
    """A row a group and a column an item."""
    shape = (count or int(groups.max(initial=-1)) + 1, len(groups))
    return sparse.csr_array((np.ones(len(groups)), (groups, np.arange(len(groups)))), shape=shape)


def dense(rows: Rows) -> Floats:
    return np.asarray(rows.toarray() if sparse.issparse(rows) else rows)


def centres(rows: Rows, groups: Ints) -> Floats:
    return dense(unit(membership(groups) @ rows))


def k_means(rows: Rows, k: int, random: np.random.Generator) -> Ints:
    """Spherical k-means on unit rows, from seeds drawn as in k-means++."""
    linked = (rows * rows).sum(axis=1) > 0
    distance = np.ones(rows.shape[0])
    similarity = np.empty((rows.shape[0], k))
    for group in range(k):
        odds = np.maximum(distance * linked, 1e-9)
        seed = random.choice(len(odds), p=odds / odds.sum())
        similarity[:, group] = rows @ dense(rows[[seed]])[0]
        distance = np.minimum(distance, 1 - similarity[:, group])
    return settle(rows, similarity.argmax(axis=1))


def settle(rows: Rows, groups: Ints) -> Ints:
    """Move every row to its nearest centre until none moves."""
    for _ in range(_MOST_PASSES):
        nearest = (rows @ centres(rows, groups).T).argmax(axis=1)
        if np.array_equal(nearest, groups):
            break
        groups = nearest
    return groups
