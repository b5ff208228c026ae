"""Groups and SimTrees as nodes in the graph."""

from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter

import numpy as np
from scipy import sparse

from ckg import progress
from ckg.groups.describing import named
from ckg.groups.simtree import SimTree
from ckg.network.reading import Network
from ckg.store import Row, Store

_MEMBERS_AT_ONCE = 20_000


def store_groups(store: Store, of: str, method: str, groups: Sequence[Row]) -> None:
    """They are written as drafts, so that the previous groups stay until these are whole."""
    members = [
        (group["number"], (node, centrality, rank))
        for group in groups
        for rank, (node, centrality) in enumerate(zip(group["nodes"], group["centralities"], strict=True), 1)
    ]
    described = [
        {key: group[key] for key in ("number", "name", "central", "venues")} | {"size": len(group["nodes"])}
        for group in groups
    ]
    with progress.step("Storing the groups"):
        store.write_in_batches("groups/sweep")
        for start in range(0, len(members), _MEMBERS_AT_ONCE):
            parts = groupby(members[start : start + _MEMBERS_AT_ONCE], itemgetter(0))
            drafts = [{"number": number, "members": [member for _, member in part]} for number, part in parts]
            store.write("groups/store", method=method, drafts=drafts)
        store.write("groups/switch", of=of, method=method, groups=described)
        store.write_in_batches("groups/sweep")


def store_tree(store: Store, network: Network, tree: SimTree) -> None:
    with progress.step("Storing the SimTree"):
        branches = [branch for level in range(1, len(tree.levels) + 1) for branch in _branches(network, tree, level)]
        leaves = tree.levels[0]
        children = [
            [item["node"], _branch_id(network, tree, 1, parent), ratio]
            for item, parent, ratio in zip(network.items, leaves.parents, leaves.ratios.tolist(), strict=True)
        ]
        of = {"of": network.of}
        store.write_together(
            [
                ("groups/clear_tree", of),
                ("groups/store_tree", of | {"branches": branches, "leaves": children}),
            ]
        )


def _branches(network: Network, tree: SimTree, height: int) -> list[Row]:
    of_items = tree.ancestors(height)
    branches = [
        {"id": _branch_id(network, tree, height, node), "name": name, "level": height, "size": size}
        for node, (name, size) in enumerate(zip(named(network, of_items), np.bincount(of_items).tolist(), strict=True))
    ]
    if height < len(tree.levels):
        level = tree.levels[height]
        later = sparse.triu(level.siblings, format="lil")
        for node, branch in enumerate(branches):
            branch["parent"] = _branch_id(network, tree, height + 1, level.parents[node])
            branch["ratio"] = float(level.ratios[node])
            siblings = zip(later.rows[node], later.data[node], strict=True)
            branch["siblings"] = [[branches[other]["id"], score] for other, score in siblings]
    return branches


def _branch_id(network: Network, tree: SimTree, height: int, node: int) -> str:
    return network.of if height == len(tree.levels) else f"{network.of}-{height}-{node + 1}"
