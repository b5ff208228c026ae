"""The default method: what many spectral clusterings, each at its own level of detail, agree on.

One run depends on its seeds and on how many dimensions it sees; their agreement hardly does
(evidence accumulation, Fred and Jain 2005).
"""

import numpy as np
from scipy import sparse
from scipy.cluster.hierarchy import cut_tree, linkage
from scipy.linalg import eigh
from scipy.spatial.distance import squareform

from ckg.groups.k_means import k_means
from ckg.matrices import Floats, Ints, dense, membership, unit

_CORE = 3_000  # the runs see this many items, the best linked; the rest join the nearest group
_DIMENSIONS_A_GROUP = 3
_RUNS = (10, 100)  # at least and at most
_GROUPS_OF_ALL_RUNS = 1_500
_GROUP_COUNTS = (*range(2, 13), 14, 16, 20, 25, 30, 40, 60, 80, 100, 150)
_COMMON = 0.03  # a column that this share of the rows has is multiplied faster as a dense one


def consensus(profiles: sparse.csr_array, activity: Floats, k: int | None, most: int) -> Ints:
    """k groups or, without k, as many up to `most` as stand out best. Items outside the core get -1."""
    core = _core(activity, max(_CORE, k or 0))
    # Squared, so that a few close matches outweigh many faint ones.
    similarity = _cosines(profiles[core]) ** 2
    groups = np.full(len(activity), -1)
    groups[core] = agreed_groups(similarity, k or _natural_count(similarity, most))
    return groups


def agreed_groups(similarity: Floats, k: int) -> Ints:
    size = len(similarity)
    if size <= k:
        return np.arange(size)
    points = _embed(similarity, _DIMENSIONS_A_GROUP * k)
    random = np.random.default_rng(0)
    runs = int(np.clip(_GROUPS_OF_ALL_RUNS // k, *_RUNS))
    together = np.zeros((size, size), np.uint8)
    for dimensions in np.linspace(k, _DIMENSIONS_A_GROUP * k, runs).astype(int):
        run = k_means(unit(points[:, :dimensions]), k, random)
        together += run[:, None] == run
    # Many pairs have the same count, and their own cosine tells those apart.
    agreement = together / np.float32(runs) + 2 * unit(points) @ unit(points).T
    merges = linkage(squareform(agreement.max() - agreement, checks=False), "average")
    return np.asarray(cut_tree(merges, k)[:, 0])


def _core(activity: Floats, size: int) -> Ints:
    # Shuffled first, as ids often follow time or the alphabet and would decide among equals.
    shuffled = np.random.default_rng(0).permutation(len(activity))
    return np.sort(shuffled[np.argsort(-activity[shuffled], kind="stable")[:size]])


def _cosines(profiles: sparse.csr_array) -> Floats:
    is_common = np.bincount(profiles.indices, minlength=profiles.shape[1]) > _COMMON * profiles.shape[0]
    common, rare = dense(profiles[:, is_common]), profiles[:, ~is_common]
    return common @ common.T + dense(rare @ rare.T)


def _embed(similarity: Floats, dimensions: int) -> Floats:
    """The leading eigenvectors of the normalised modularity matrix: similarity beyond what chance gives."""
    size = len(similarity)
    similarity = similarity - np.diag(similarity.diagonal())
    root = np.sqrt(similarity.sum(axis=1) + 1e-9)
    excess = similarity / np.outer(root, root) - np.outer(root, root) / (root @ root)
    strengths, axes = eigh(excess, subset_by_index=(max(0, size - dimensions), size - 1))
    return np.asarray(axes * np.maximum(strengths, 0))[:, ::-1]


def _natural_count(similarity: Floats, most: int) -> int:
    """The smallest k whose groups have the best mean silhouette, by cosine."""
    points = unit(_embed(similarity, _DIMENSIONS_A_GROUP * most))
    random = np.random.default_rng(0)

    def silhouette(k: int) -> float:
        groups = np.unique(k_means(points, k, random), return_inverse=True)[1]
        own, sizes = (np.arange(len(points)), groups), np.bincount(groups)
        totals = points @ (membership(groups) @ points).T
        inside = 1 - (totals[own] - (points * points).sum(axis=1)) / np.maximum(sizes[groups] - 1, 1)
        totals[own] = 0
        outside = 1 - (totals / sizes).max(axis=1)
        # Equal points are a rounding error apart, which must not decide anything.
        inside, outside = inside.round(5), outside.round(5)
        return float(np.mean((outside - inside) / np.maximum(np.maximum(outside, inside), 1e-9)))

    counts = (k for k in _GROUP_COUNTS if k <= min(most, len(points) // 2))
    return max(counts, key=lambda k: round(sum(silhouette(k) for _ in range(3)), 4), default=1)
