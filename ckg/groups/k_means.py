"""Spherical k-means: rows of length 1, compared by cosine."""

import numpy as np

from ckg.matrices import Floats, Ints, Rows, dense, membership, unit

_MOST_PASSES = 15


def k_means(rows: Rows, k: int, random: np.random.Generator) -> Ints:
    """From seeds drawn as in k-means++."""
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


def centres(rows: Rows, groups: Ints) -> Floats:
    return dense(unit(membership(groups).astype(rows.dtype) @ rows))
