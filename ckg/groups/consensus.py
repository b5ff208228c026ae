"""The default method: what many k-means runs, each at its own level of detail, agree on.

One run depends on its seeds and on how many dimensions it sees; their agreement does not
(evidence accumulation, Fred and Jain 2005).
"""

import numpy as np
from scipy import sparse
from scipy.cluster.hierarchy import cut_tree, linkage
from scipy.spatial.distance import squareform
from sklearn.metrics import silhouette_score
from sklearn.utils.extmath import randomized_svd

from ckg.groups.vectors import Floats, Ints, centres, k_means, membership, unit

_RUNS = 100
_CORE = 3_000  # the runs see this many items, the best linked; the rest join the nearest group
_DIMENSIONS_A_GROUP = 3
_GROUP_COUNTS = (*range(2, 13), 14, 16, 20, 25, 30)


def consensus(profiles: sparse.csr_array, activity: Floats, k: int) -> Ints:
    core = _core(activity)
    points = _embed(profiles[core], _DIMENSIONS_A_GROUP * k)
    random = np.random.default_rng(0)
    together = np.zeros((len(core), len(core)), np.uint8)
    for dimensions in np.linspace(k + 1, _DIMENSIONS_A_GROUP * k, _RUNS).astype(int):
        run = k_means(unit(points[:, :dimensions]), k, random)
        together += run[:, None] == run
    found = average_link(together / _RUNS, k)
    groups: Ints = (profiles @ centres(profiles[core], found).T).argmax(axis=1)
    groups[core] = found
    return groups


def natural_group_count(profiles: sparse.csr_array, activity: Floats) -> int:
    """The k whose groups have the best silhouette."""
    points = unit(_embed(profiles[_core(activity)], 2 * _GROUP_COUNTS[-1]))
    distances = np.maximum(1 - points @ points.T, 0)
    np.fill_diagonal(distances, 0)
    random = np.random.default_rng(0)

    def silhouette(k: int) -> float:
        runs = [k_means(points, k, random) for _ in range(5)]
        best = max(runs, key=lambda run: np.linalg.norm(membership(run) @ points, axis=1).sum())
        return float(silhouette_score(distances, best, metric="precomputed")) if np.ptp(best) else -1.0

    return max((k for k in _GROUP_COUNTS if 2 * k <= len(points)), key=silhouette, default=1)


def average_link(similarity: Floats, k: int) -> Ints:
    """Join the two groups of highest mean similarity until k are left."""
    if len(similarity) <= k:
        return np.arange(len(similarity))
    merges = linkage(squareform(similarity.max() - similarity, checks=False), "average")
    return np.asarray(cut_tree(merges, k)[:, 0])


def _core(activity: Floats) -> Ints:
    # Shuffled first, as ids often follow time or the alphabet and would decide among equals.
    shuffled = np.random.default_rng(0).permutation(len(activity))
    return np.sort(shuffled[np.argsort(-activity[shuffled], kind="stable")[:_CORE]])


def _embed(profiles: sparse.csr_array, dimensions: int) -> Floats:
    used = np.unique(profiles.indices)
    if not len(used):
        return np.zeros((profiles.shape[0], 1), np.float32)
    axes, strengths, _ = randomized_svd(profiles[:, used].astype(np.float32), dimensions, random_state=0)
    return np.asarray(axes * strengths)
