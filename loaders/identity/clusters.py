"""Sets of mentions that grow by joining, and what keeps two of them apart."""

from collections.abc import Hashable
from enum import StrEnum

import numpy as np

from ckg.loaders.identity.arrays import components
from ckg.matrices import Ints


class Barrier(StrEnum):
    """Why two sets cannot be one person."""

    DECISION = "a user kept them apart"
    ID = "different ids of one scheme"
    PAPER = "two authors of one paper"
    SHEET = "two rows of staff with different affiliations"


class Clusters:
    """Union-find. Two sets are kept apart if both have marks on one subject, and none in common.

    Sets that share an id are joined before anything else, so two with ids of one scheme have different ones.
    """

    def __init__(self, labels: Ints, schemes: Ints) -> None:
        """For each mention, the mention that stands for its set, and a bit for each scheme of its ids."""
        self._marks: dict[int, dict[tuple[Barrier, Hashable], set[Hashable]]] = {}
        self._regroup(labels, schemes)

    def find(self, mention: int) -> int:
        parent = self._parent
        while (above := parent[mention]) != mention:
            mention = above
        return mention

    def size(self, mention: int) -> int:
        return self._size[self.find(mention)]

    def mark(self, mention: int, barrier: Barrier, subject: Hashable, value: Hashable) -> None:
        self._marks.setdefault(self.find(mention), {}).setdefault((barrier, subject), set()).add(value)

    def shared_schemes(self, a: int, b: int) -> int:
        return self._schemes[self.find(a)] & self._schemes[self.find(b)]

    def barriers(self, a: int, b: int) -> set[Barrier]:
        a, b = self.find(a), self.find(b)
        found = {Barrier.ID} if a != b and self._schemes[a] & self._schemes[b] else set()
        if (ours := self._marks.get(a)) and (theirs := self._marks.get(b)):
            found.update(key[0] for key in ours.keys() & theirs.keys() if ours[key].isdisjoint(theirs[key]))
        return found

    def join(self, a: int, b: int) -> None:
        a, b = self.find(a), self.find(b)
        if a == b:
            return
        if self._size[a] < self._size[b]:
            a, b = b, a
        self._parent[b] = a
        self._size[a] += self._size[b]
        self._schemes[a] |= self._schemes[b]
        self._move_marks(b, a)

    def join_unless_barred(self, a: Ints, b: Ints) -> None:
        """Follow many links: at once where nothing can stand in the way, and the rest in their order."""
        labels, schemes = self.labels(), self.schemes()
        reached = components(labels[a], labels[b], len(labels))[labels]
        guarded = schemes > 0
        guarded[list(self._marks)] = True
        guarded &= labels == np.arange(len(labels))
        contested = np.bincount(reached, guarded, len(labels))[reached] > 1
        for head in [head for head in self._marks if not contested[head]]:
            self._move_marks(head, int(reached[head]))
        self._regroup(np.where(contested, labels, reached), schemes)
        for one, other in zip(a[contested[a]].tolist(), b[contested[a]].tolist(), strict=True):
            if not self.barriers(one, other):
                self.join(one, other)

    def labels(self) -> Ints:
        """For each mention, the mention that stands for its set."""
        labels = np.array(self._parent, np.int64)
        while not np.array_equal(above := labels[labels], labels):
            labels = above
        return labels

    def schemes(self) -> Ints:
        """By label, a bit for each scheme of the set's ids."""
        return np.array(self._schemes, np.int64)

    def _regroup(self, labels: Ints, schemes: Ints) -> None:
        gathered = np.zeros(len(labels), np.int64)
        np.bitwise_or.at(gathered, labels, schemes)
        self._parent: list[int] = labels.tolist()
        self._size: list[int] = np.bincount(labels, minlength=len(labels)).tolist()
        self._schemes: list[int] = gathered.tolist()

    def _move_marks(self, old: int, new: int) -> None:
        for key, values in self._marks.pop(old, {}).items():
            self._marks.setdefault(new, {}).setdefault(key, set()).update(values)
