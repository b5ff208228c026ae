"""From a network to each item's group, by any of the methods."""

from collections.abc import Callable

import numpy as np
from scipy import sparse

from ckg import progress
from ckg.errors import CkgError
from ckg.groups.clarans import clarans, through_neighbours
from ckg.groups.consensus import consensus
from ckg.groups.k_means import centres
from ckg.groups.linkage import Linkage
from ckg.groups.linkclus import cut
from ckg.groups.recom import recom_rounds
from ckg.groups.simtree import SimTree
from ckg.matrices import Ints, dense
from ckg.network.reading import Network
from ckg.network.selection import PLURALS

_MOST_NATURAL_GROUPS = (8, 30)  # the bounds of the square root of the number of items
_MOST_NATURAL_STORIES = 150  # posts fall into many more groups than a community does


def find_groups(
    network: Network,
    profiles: sparse.csr_array,
    method: str,
    k: int | None,
    terms: bool,
    simrank: Callable[[], sparse.csr_array] | None,
    simtree: Callable[[], SimTree],
) -> Ints:
    """Groups numbered from 0, the largest first."""
    size = len(network.items)
    if k and k > size:
        raise CkgError(f"-k {k} asks for more groups than the {size:,} {PLURALS[network.of]} here. Give a smaller one.")
    if method == "consensus" or k is None:
        most = _MOST_NATURAL_STORIES if network.of == "post" else round(np.clip(size**0.5, *_MOST_NATURAL_GROUPS))
        with progress.step("Finding groups"):
            groups = consensus(profiles, np.diff(network.links.indptr).astype(float), k, most)
        k = int(groups.max()) + 1
    if method == "recom":
        with progress.step("ReCoM"):
            groups = list(recom_rounds(Linkage.among_kinds(network, terms), k))[-1][network.of]
    elif method == "linkclus":
        groups = cut(simtree(), k)
    elif method == "linkclus-clarans":
        groups = clarans(simtree().similarity_to, size, k)
    elif method == "clarans":
        groups = clarans(lambda item: profiles @ dense(profiles[[item]])[0], size, k)
    elif simrank:
        groups = clarans(through_neighbours(simrank()), size, k)
    groups = _by_size(_completed(groups, profiles))
    if groups.max() + 1 < k:
        progress.note(f"By {method} there are only {groups.max() + 1} distinct groups. Try another --method.")
    return groups


def _completed(groups: Ints, profiles: sparse.csr_array) -> Ints:
    """Items that the method left out join the group with the nearest centre."""
    is_placed = groups >= 0
    if is_placed.all():
        return groups
    nearest = (profiles @ centres(profiles[is_placed], groups[is_placed]).T).argmax(axis=1)
    return np.where(is_placed, groups, nearest)


def _by_size(groups: Ints) -> Ints:
    _, first, number, sizes = np.unique(groups, return_index=True, return_inverse=True, return_counts=True)
    return np.argsort(np.lexsort((first, -sizes)))[number]
