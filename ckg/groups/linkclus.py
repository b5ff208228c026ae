"""LinkClus (Yin, Han and Yu 2006): one SimTree a kind, each improved in turn from the others."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from scipy import sparse

from ckg import progress
from ckg.groups.consensus import agreed_groups
from ckg.groups.linkage import Linkage
from ckg.groups.simtree import MOST_CHILDREN, Level, SimTree
from ckg.matrices import Floats, Ints, membership, row_products, shares

ROUNDS = 5
_NODES_A_GROUP = 4
_AMPLE_NODES = 500  # the level below can have ten times as many, and every pair of them is compared


def linkclus(linkage: Linkage, decay: float) -> SimTree:
    with progress.step("LinkClus", ROUNDS) as advance:
        for trees in linkclus_rounds(linkage, decay):  # noqa: B007
            advance(1)
    return trees[linkage.of]


def linkclus_rounds(linkage: Linkage, decay: float) -> Iterator[dict[str, SimTree]]:
    """Each kind's tree after each round."""
    trees = {kind: SimTree.from_patterns(linkage.features(kind)) for kind in linkage.links}
    for _ in range(ROUNDS):
        for kind in linkage.links:
            around = linkage.links[kind].items()
            # Aggregation: a leaf's links become one weight on each node above them in the other trees,
            # so that the mean similarity of two sets of links needs no pass over their pairs.
            weights = sparse.hstack([shares(links) @ trees[other].paths for other, links in around], "csr")
            crossings = sparse.block_diag([trees[other].crossings for other, _ in around], "csr")
            crossed = weights @ (crossings * (decay / len(around)))
            trees[kind] = _improved(trees[kind], _Nodes(weights, crossed, np.ones(weights.shape[0])))
        yield dict(trees)


def cut(tree: SimTree, k: int) -> Ints:
    """k groups of leaves: the nodes of the highest level that has enough of them, joined by similarity."""
    enough = max(k, min(_NODES_A_GROUP * k, _AMPLE_NODES))
    height = max((h for h, level in enumerate(tree.levels) if len(level.parents) >= enough), default=0)
    nodes = tree.ancestors(height)
    paths = shares(membership(nodes)) @ tree.paths
    return agreed_groups((paths @ tree.crossings @ paths.T).toarray(), k)[nodes]


@dataclass(frozen=True)
class _Nodes:
    """The nodes of one level. weights[a] · crossed[b] is the mean similarity of their leaves' links."""

    weights: sparse.csr_array
    crossed: sparse.csr_array
    sizes: Floats  # in leaves

    def joined(self, parents: Ints) -> "_Nodes":
        mean = shares((membership(parents) * self.sizes).tocsr())
        return _Nodes(mean @ self.weights, mean @ self.crossed, membership(parents) @ self.sizes)

    def similarity(self, first: Ints, others: "_Nodes", second: Ints) -> Floats:
        return row_products(self.weights, first, others.crossed, second)


def _improved(tree: SimTree, leaves: _Nodes) -> SimTree:
    """Restructure the tree from the leaves up, then renew its ratios and similarities."""
    nodes, parents = [leaves], []
    for level, above in pairwise(tree.levels):
        parents.append(_restructured(nodes[-1], level.parents, above.parents))
        nodes.append(nodes[-1].joined(parents[-1]))
    parents.append(tree.levels[-1].parents)
    ratios = [_ratios(nodes[h], parents[h], nodes[h + 1], parents[h + 1]) for h in range(len(nodes) - 1)]
    ratios.append(np.ones(len(parents[-1])))
    return SimTree(list(map(Level, parents, ratios, map(_sibling_similarities, nodes, parents))))


def _restructured(nodes: _Nodes, parents: Ints, grandparents: Ints) -> Ints:
    """Move each node to the sibling of its parent that it is most similar to, while there is room."""
    above, each = nodes.joined(parents), np.arange(len(parents))
    node, target = _siblings(grandparents, parents)
    is_home = target == parents[node]
    totals = nodes.similarity(node, above, target) * above.sizes[target]
    # A node is left out of its own parent, or its similarity to itself would hold it there.
    totals[is_home] -= nodes.similarity(each, nodes, each) * nodes.sizes
    similarity = totals / np.maximum(above.sizes[target] - is_home * nodes.sizes[node], 1)
    # Relative to how much a parent draws any node, or those a little like everything would fill up.
    similarity /= (np.bincount(target, similarity) / np.bincount(target) + 1e-15)[target]
    gains = similarity - similarity[is_home][node]
    better = np.flatnonzero(gains > 1e-12)
    better = better[np.argsort(-gains[better], kind="stable")]
    moved, children = parents.copy(), np.bincount(parents).tolist()
    for mover, new in zip(node[better].tolist(), target[better].tolist(), strict=True):
        old = parents[mover]
        if moved[mover] == old and children[new] < MOST_CHILDREN and children[old] > 2:
            moved[mover] = new
            children[old] -= 1
            children[new] += 1
    return moved


def _ratios(nodes: _Nodes, parents: Ints, above: _Nodes, grandparents: Ints) -> Floats:
    """A node's similarity to its parent's siblings, over that of the parent."""
    node, uncle = _siblings(grandparents, parents)
    counted = above.sizes[uncle] * (uncle != parents[node])
    own = np.bincount(node, nodes.similarity(node, above, uncle) * counted)
    parent = (np.bincount(parents, own * nodes.sizes) / above.sizes)[parents]
    return np.asarray(np.divide(own, parent, out=np.ones(len(own)), where=parent > 0))


def _sibling_similarities(nodes: _Nodes, parents: Ints) -> sparse.csr_array:
    first, second = _siblings(parents, np.arange(len(parents)))
    pairs = first[first < second], second[first < second]
    half = sparse.csr_array((nodes.similarity(pairs[0], nodes, pairs[1]), pairs), (len(parents),) * 2)
    return half + half.T


def _siblings(parents: Ints, of: Ints) -> tuple[Ints, Ints]:
    """Pairs of a place in `of` and a node with the same parent as the node there, itself included."""
    pairs = membership(parents)[parents[of]].tocoo()
    return pairs.row, pairs.col
