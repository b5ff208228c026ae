"""From a selection to described groups, and to a stored SimTree."""

from collections.abc import Callable
from functools import partial

from scipy import sparse

from ckg import progress
from ckg.groups.describing import describe
from ckg.groups.linkage import Linkage
from ckg.groups.linkclus import linkclus
from ckg.groups.methods import find_groups
from ckg.groups.profiles import profiles
from ckg.groups.simtree import SimTree
from ckg.groups.storing import store_tree
from ckg.network import DECAY
from ckg.network.reading import Network, read_network
from ckg.network.selection import Selection
from ckg.store import Row, Store

Neighbours = Callable[[Network, bool], sparse.csr_array]  # SimRank's best scores, with or without terms


def described_groups(
    store: Store,
    selection: Selection,
    k: int | None,
    method: str = "consensus",
    terms: bool = False,
    neighbours: Neighbours | None = None,
) -> list[Row]:
    """`neighbours` is for the methods that group by SimRank."""
    network = read_network(store, selection)
    terms = terms or not network.publications
    with progress.step("Weighing the links"):
        vectors = profiles(network)
    simrank = partial(neighbours, network, terms) if neighbours else None
    groups = find_groups(network, vectors, method, k, terms, simrank, partial(plant, store, network, terms))
    with progress.step("Naming the groups"):
        return describe(network, vectors, groups)


def plant(store: Store, network: Network, terms: bool = False, decay: float = DECAY) -> SimTree:
    """Run LinkClus, and store the items' tree."""
    tree = linkclus(Linkage.among_kinds(network, terms or not network.publications), decay)
    store_tree(store, network, tree)
    return tree
