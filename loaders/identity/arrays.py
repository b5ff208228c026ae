"""Array steps that keep the work near-linear."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from itertools import count
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray
from scipy.sparse.csgraph import connected_components

from ckg.matrices import Ints, pair_counts

Key = TypeVar("Key", bound=Hashable)


def numbered(keys: Sequence[Key]) -> tuple[Ints, list[Key]]:
    """Equal keys get equal numbers, in order of appearance. Also returns the key of each number."""
    numbers: defaultdict[Key, int] = defaultdict(count().__next__)
    return np.fromiter(map(numbers.__getitem__, keys), np.int64, len(keys)), list(numbers)


def first_of_each(keys: Ints, *preferences: NDArray[Any]) -> Ints:
    """For each distinct key, in order, the place where the preferences are lowest."""
    order = np.lexsort((*reversed(preferences), keys))
    return np.compress(np.diff(keys[order], prepend=-1) != 0, order)


def components(a: Ints, b: Ints, size: int) -> Ints:
    """For each of `size` points, the lowest point that the links between `a` and `b` lead to."""
    labels = connected_components(pair_counts(a, b, (size, size)), directed=False)[1]
    lowest = np.zeros(size, np.int64)
    lowest[labels[::-1]] = np.arange(size)[::-1]
    return np.asarray(lowest[labels])


def neighbours(sorted_keys: Ints, reach: int) -> tuple[Ints, Ints]:
    """Pairs of places that hold one key and are at most `reach` apart."""
    firsts, seconds = [], []
    places = np.arange(len(sorted_keys))
    for distance in range(1, reach + 1):
        places = places[places + distance < len(sorted_keys)]
        places = places[sorted_keys[places] == sorted_keys[places + distance]]
        firsts.append(places)
        seconds.append(places + distance)
    return np.concatenate(firsts), np.concatenate(seconds)
