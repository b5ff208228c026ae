"""The first shape of a SimTree: tight groups, mined as frequent patterns of co-linkage."""

import heapq

import numpy as np
from scipy import sparse

from ckg.matrices import Ints, strongest, unit

_LONGEST_TRANSACTION = 50
_TIES = 30  # kept for each row
_BRANCHES = 3  # extensions of a pattern whose support is counted


def tight_groups(links: sparse.csr_array, size: int) -> Ints:
    """Put the rows in groups of about `size` that do not overlap. Each column is a transaction.

    A pattern starts at the free row with the tightest pair. It grows by the row that leaves it the
    most support (transactions that hold all of it), of the few most strongly tied to its members.
    """
    ties = _pair_ties(links)
    groups = np.full(links.shape[0], -1)
    sizes: list[int] = []

    def transactions(row: int) -> set[int]:
        return set(links.indices[links.indptr[row] : links.indptr[row + 1]].tolist())

    for row in np.argsort(-ties.max(axis=1).toarray(), kind="stable").tolist():
        if groups[row] >= 0:
            continue
        # A pattern that ran out of rows while small is continued, which bounds the number of parents.
        if not sizes or 2 * sizes[-1] > size:
            sizes.append(0)
        support = transactions(row)
        pull: dict[int, float] = {}
        while True:
            groups[row] = len(sizes) - 1
            sizes[-1] += 1
            span = slice(ties.indptr[row], ties.indptr[row + 1])
            free = groups[ties.indices[span]] < 0
            for other, tie in zip(ties.indices[span][free].tolist(), ties.data[span][free].tolist(), strict=True):
                pull[other] = pull.get(other, 0) + tie
            if sizes[-1] == size or not pull:
                break
            left = {other: support & transactions(other) for other in heapq.nlargest(_BRANCHES, pull, pull.__getitem__)}
            row, support = max(left.items(), key=lambda extension: len(extension[1]))
            del pull[row]
    return groups


def _pair_ties(links: sparse.csr_array) -> sparse.csr_array:
    """The weighted support of the tightest pairs. Long transactions are cut up, to keep the cost linear."""
    weights = unit(links).tocsc()
    weights.sort_indices()
    cuts = np.union1d(weights.indptr, _cuts(weights.indptr))
    pieces = sparse.csc_array((weights.data, weights.indices, cuts), shape=(links.shape[0], len(cuts) - 1))
    ties = (pieces @ pieces.T).tocsr()
    return strongest(ties - sparse.diags_array(ties.diagonal()), _TIES)


def _cuts(starts: Ints) -> Ints:
    place = np.arange(starts[-1]) - np.repeat(starts[:-1], np.diff(starts))
    return np.flatnonzero(place % _LONGEST_TRANSACTION == 0)
