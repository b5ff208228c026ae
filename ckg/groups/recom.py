"""ReCoM (Wang et al. 2003): the groups of each kind rewrite the features of the kinds linked to it."""

from collections.abc import Iterator

import numpy as np
from scipy import sparse

from ckg.groups.k_means import k_means, settle
from ckg.groups.linkage import Linkage
from ckg.matrices import Ints, membership, unit

_MOST_ROUNDS = 10


def recom_rounds(linkage: Linkage, k: int) -> Iterator[dict[str, Ints]]:
    """Each kind's groups after each round, until none change."""
    random = np.random.default_rng(0)
    own = {kind: linkage.features(kind) for kind in linkage.links}
    groups = {kind: k_means(rows, min(k, rows.shape[0]), random) for kind, rows in own.items()}
    for _ in range(_MOST_ROUNDS):
        before = dict(groups)
        for kind in linkage.links:
            by_group = [unit(links @ membership(groups[other]).T) for other, links in linkage.links[kind].items()]
            features = sparse.hstack([own[kind], unit(sparse.hstack(by_group, "csr"))], "csr")
            groups[kind] = settle(unit(features), groups[kind])
        yield dict(groups)
        if all(np.array_equal(groups[kind], before[kind]) for kind in groups):
            return
