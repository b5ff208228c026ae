"""Which cluster each item of a block joins, and which clusters have become one."""

import numpy as np
from scipy import sparse

from ckg.matrices import Floats, Ints, squared_lengths

SIZE_PRIOR = 0.1  # exponent on a cluster's size: a running story is likelier than a one-off
JOINING_SHARE = 0.18  # of the block's median cosine between an item and its nearest neighbour
LOWEST_BAR = 0.01
MERGING_COSINE = 0.3
_PROBES = 250


def joining_bar(items: sparse.csr_array) -> float:
    """The score needed to join a cluster. It follows the texts: headlines match better than articles."""
    probes = np.arange(0, items.shape[0], max(1, items.shape[0] // _PROBES))
    cosines = (items[probes] @ items.T).toarray()
    cosines[np.arange(len(probes)), probes] = 0
    return max(LOWEST_BAR, JOINING_SHARE * float(np.median(cosines.max(axis=1))))


def assign(items: sparse.csr_array, sums: sparse.csr_array, sizes: Floats, background: Floats) -> Ints:
    """Each item's cluster, decided in order and once. New clusters follow the rows of `sums`; -1 is no terms.

    The score is (v·S - n v·g) / |S| x sqrt(share of v's terms that S has) x n^0.1. Taking off what any n
    texts would give (g is the background) keeps a large, vague cluster from swallowing long texts.
    """
    count, room = len(sizes), len(sizes) + items.shape[0]
    terms, local_terms = np.unique(items.indices, return_inverse=True)
    by_term = np.zeros((len(terms), room), np.float32)
    known = sums[:, terms].tocoo()
    by_term[known.col, known.row] = known.data
    size, squares, scale = np.zeros((3, room), np.float32)
    size[:count], squares[:count] = sizes, squared_lengths(sums)
    scale[:count] = size[:count] ** SIZE_PRIOR / np.sqrt(squares[:count])

    bar, offsets = joining_bar(items), items.indptr.tolist()
    chosen = np.full(items.shape[0], -1)
    for item, by_chance in enumerate((items @ background).tolist()):
        start, end = offsets[item : item + 2]
        if start == end:
            continue
        own, weights = local_terms[start:end], items.data[start:end]
        # The empty column after the last cluster is the new cluster that the item may start.
        shared = by_term[own, : count + 1]
        dots = weights @ shared
        scores = (dots - by_chance * size[: count + 1]) * scale[: count + 1]
        scores *= np.sqrt(np.sign(shared).sum(axis=0))
        best = int(scores.argmax())
        if scores[best] < bar * (end - start) ** 0.5:
            best, count = count, count + 1
        by_term[own, best] += weights
        size[best] += 1
        squares[best] += 2 * dots[best] + 1
        scale[best] = float(size[best]) ** SIZE_PRIOR / float(squares[best]) ** 0.5
        chosen[item] = best
    return chosen


def merge_targets(sums: sparse.csr_array, sizes: Floats, background: Floats) -> Ints:
    """For each cluster, the oldest one of those that are alike once the background is taken off."""
    common = (sums @ background - sizes * (background @ background) / 2).astype(np.float32)
    expected = np.outer(common, sizes.astype(np.float32))
    products = (sums @ sums.T).toarray() - expected - expected.T
    alike = np.flatnonzero(_cosines(products).max(axis=1, initial=0) >= MERGING_COSINE)
    products = products[np.ix_(alike, alike)]
    cosines = _cosines(products)

    targets = np.arange(len(sizes))
    while cosines.max(initial=0) >= MERGING_COSINE:
        older, newer = sorted(divmod(int(cosines.argmax()), len(alike)))
        targets[targets == alike[newer]] = alike[older]
        products[older] += products[newer]
        products[:, older] += products[:, newer]
        products[newer] = products[:, newer] = cosines[newer] = cosines[:, newer] = 0
        lengths = _lengths(products)
        cosines[older] = cosines[:, older] = products[older] / lengths / lengths[older]
        cosines[older, older] = 0
    return targets


def _lengths(products: Floats) -> Floats:
    lengths: Floats = np.sqrt(np.maximum(products.diagonal(), 1e-6))
    return lengths


def _cosines(products: Floats) -> Floats:
    lengths = _lengths(products)
    cosines = products / lengths / lengths[:, None]
    np.fill_diagonal(cosines, 0)
    return cosines
