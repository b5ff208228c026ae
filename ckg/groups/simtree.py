"""A SimTree: similarities between siblings and one ratio a node stand for those of all pairs."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from ckg.groups.patterns import tight_groups
from ckg.matrices import Floats, Ints, membership, strongest

MOST_CHILDREN = 15
_FIRST_CHILDREN = 10  # leaves room for the moves of restructuring
_MOST_PAIRS = 20_000_000
_LEAVES_AT_ONCE = 1_000


@dataclass(frozen=True)
class Level:
    """The nodes at one height; the leaves are the lowest level and the root's children the highest."""

    parents: Ints
    ratios: Floats  # how much more similar than its parent a node is to the parent's siblings
    siblings: sparse.csr_array  # similarities, with an empty diagonal


@dataclass(frozen=True)
class SimTree:
    levels: list[Level]

    @classmethod
    def from_patterns(cls, links: sparse.csr_array) -> "SimTree":
        """A tree over the rows, in which each is similar to itself only."""
        levels = []
        while True:
            size = links.shape[0]
            is_top = size <= MOST_CHILDREN
            parents = np.zeros(size, int) if is_top else tight_groups(links, _FIRST_CHILDREN)
            levels.append(Level(parents, np.ones(size), sparse.csr_array((size, size))))
            if is_top:
                return cls(levels)
            links = membership(parents) @ links

    @cached_property
    def paths(self) -> sparse.csr_array:
        """A row a leaf and a column a node: the product of the ratios up to each of its ancestors."""
        reached = [sparse.eye_array(len(self.levels[0].parents), format="csr")]
        for level in self.levels[:-1]:
            reached.append(reached[-1] @ sparse.diags_array(level.ratios) @ membership(level.parents).T)
        return sparse.hstack(reached, "csr")

    @cached_property
    def crossings(self) -> sparse.csr_array:
        """The step from one branch to another: paths × crossings × pathsᵀ is the leaves' similarity."""
        leaves, *inner = (level.siblings for level in self.levels)
        return sparse.block_diag([leaves + sparse.eye_array(leaves.shape[0]), *inner], "csr")

    def similarity_to(self, leaf: int) -> Floats:
        return np.asarray(self.paths @ (self.paths[[leaf]] @ self.crossings).toarray()[0])

    def most_similar(self, top: int, is_candidate: NDArray[np.bool_]) -> sparse.csr_array:
        """Each leaf's `top` candidates. In a large tree only its branch is searched, to stay linear."""
        leaves, candidates = len(is_candidate), int(is_candidate.sum())
        wanted = max(2 * top, _MOST_PAIRS // leaves)
        nodes = 0
        for level in self.levels:
            nodes += len(level.parents)
            if candidates >= wanted * (level.parents.max() + 1):
                break
        others = sparse.diags_array(1.0 * is_candidate) @ self.paths[:, :nodes]
        reach = (self.crossings[:nodes, :nodes] - sparse.eye_array(nodes) * (np.arange(nodes) < leaves)) @ others.T
        blocks = range(0, leaves, _LEAVES_AT_ONCE)
        found = (self.paths[start : start + _LEAVES_AT_ONCE, :nodes] @ reach for start in blocks)
        # Ratios above 1 can carry a product past the similarity of an item to itself.
        return sparse.vstack([strongest(block, top) for block in found], "csr").minimum(1)

    def ancestors(self, height: int) -> Ints:
        """For each leaf, its ancestor on that level."""
        nodes: Ints = np.arange(len(self.levels[0].parents))
        for level in self.levels[:height]:
            nodes = level.parents[nodes]
        return nodes
