"""Sets of mentions that grow by joining, and what keeps two of them apart."""

from collections.abc import Hashable
from enum import Enum

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]


class Barrier(Enum):
    """Why two sets cannot be one person."""

    DECISION = "a user kept them apart"
    ID = "they have different ids of one scheme"
    PAPER = "they are two authors of one paper"
    SHEET = "they are two rows of staff with different affiliations"


class Clusters:
    """Union-find. Two sets are kept apart if both have marks on one subject, and none in common."""

    def __init__(self, mentions: int) -> None:
        self._parent = list(range(mentions))
        self._size = [1] * mentions
        self._marks: dict[int, dict[tuple[Barrier, Hashable], set[Hashable]]] = {}

    def find(self, mention: int) -> int:
        parent = self._parent
        while (above := parent[mention]) != mention:
            mention = above
        return mention

    def size(self, mention: int) -> int:
        return self._size[self.find(mention)]

    def mark(self, mention: int, barrier: Barrier, subject: Hashable, value: Hashable) -> None:
        self._marks.setdefault(self.find(mention), {}).setdefault((barrier, subject), set()).add(value)

    def barriers(self, a: int, b: int) -> set[Barrier]:
        ours, theirs = self._marks.get(self.find(a)), self._marks.get(self.find(b))
        if not ours or not theirs:
            return set()
        return {key[0] for key in ours.keys() & theirs.keys() if ours[key].isdisjoint(theirs[key])}

    def join(self, a: int, b: int) -> None:
        a, b = self.find(a), self.find(b)
        if a == b:
            return
        if self._size[a] < self._size[b]:
            a, b = b, a
        self._parent[b] = a
        self._size[a] += self._size[b]
        for key, values in self._marks.pop(b, {}).items():
            self._marks.setdefault(a, {}).setdefault(key, set()).update(values)

    def join_unless_barred(self, a: int, b: int) -> None:
        if not self.barriers(a, b):
            self.join(a, b)

    def labels(self) -> Ints:
        """For each mention, the mention that stands for its set."""
        labels = np.array(self._parent, np.int64)
        while not np.array_equal(above := labels[labels], labels):
            labels = above
        return labels
