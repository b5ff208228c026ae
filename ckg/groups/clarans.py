"""CLARANS (Ng and Han 2002): k-medoids by random swaps, over any similarity."""

from collections.abc import Callable

import numpy as np
from scipy import sparse

from ckg import progress
from ckg.matrices import Floats, Ints

SimilarityTo = Callable[[int], Floats]  # an item's similarity to every item

_STARTS = 3
_PATIENCE = 250  # a start ends after this many candidates in a row bring nothing


def clarans(similarity_to: SimilarityTo, size: int, k: int) -> Ints:
    """Each item's medoid, or -1 if it is similar to none."""
    random = np.random.default_rng(0)
    searches = (_search(similarity_to, size, k, random) for _ in range(_STARTS))
    with progress.step("Choosing medoids"):
        best = max(searches, key=lambda to_medoids: to_medoids.max(axis=0).sum())
    return np.where(best.max(axis=0) > 0, best.argmax(axis=0), -1)


def through_neighbours(scores: sparse.csr_array) -> SimilarityTo:
    """A similarity from top-k lists. Most items are on no medoid's list: chains of lists place those."""
    mutual = scores.maximum(scores.T).tocsr()

    def similarity_to(item: int) -> Floats:
        total = reached = mutual[[item]].toarray()[0]
        for _ in range(3):
            reached = 0.01 * (mutual @ reached)
            total = total + reached
        total[item] = 1
        return np.asarray(total)

    return similarity_to


def _search(similarity_to: SimilarityTo, size: int, k: int, random: np.random.Generator) -> Floats:
    """Each medoid's similarities at a local optimum of the items' summed similarity to their medoid."""
    to_medoids = np.array([similarity_to(item) for item in random.choice(size, k, replace=False)])
    while True:
        nearest = to_medoids.argmax(axis=0)
        second, first = np.sort(np.vstack([np.zeros(size), to_medoids]), axis=0)[-2:]
        for candidate in random.choice(size, min(size, _PATIENCE), replace=False):
            offered = similarity_to(candidate)
            kept = np.maximum(first, offered)
            # One pass prices the swap with every medoid: only its own members can lose by it.
            losses = np.bincount(nearest, kept - np.maximum(second, offered), k)
            if (kept - first).sum() - losses.min() > 1e-9:
                to_medoids[losses.argmin()] = offered
                break
        else:
            return to_medoids
