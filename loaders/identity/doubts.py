"""The joins that were close calls, and the pairs of people that nearly were joined."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from ckg.loaders.identity.arrays import first_of_each
from ckg.loaders.identity.clusters import Barrier
from ckg.loaders.identity.joining import Joiner
from ckg.loaders.identity.pairs import Pairs
from ckg.matrices import Flags, Floats, Ints

_LEAST_DOUBT = 0.01  # the chance of being wrong from which a case is listed
_PARTS_A_PERSON = 3
_DIFFERENT_IDS = -2.0  # in log odds: databases do give one person two ids


@dataclass(frozen=True)
class Doubt:
    a: list[int]  # the mentions of the larger side
    b: list[int]
    is_joined: bool
    chance: float  # that the two sides are one person
    stake: float  # how many mentions are expected to be wrong, as B-cubed counts them
    barriers: set[Barrier]
    measures: dict[str, float]


def doubts(joiner: Joiner, about: Ints, top: int) -> list[Doubt]:
    """After the joiner's work: the cases about these mentions' people, the highest stake first."""
    labels = joiner.clusters.labels()
    concerned = np.isin(labels, labels[about])
    rows = joiner.rows_near(about, labels)
    found = list(_apart(joiner, rows, labels, concerned, top))
    for parted in _with_parts_apart(joiner, labels):
        found += _joined(joiner, np.flatnonzero(concerned), labels, parted, top)
    return sorted(found, key=lambda doubt: (-doubt.stake, doubt.b[0], doubt.a[0]))[:top]


def _apart(joiner: Joiner, rows: Ints, labels: Ints, concerned: Flags, top: int) -> Iterator[Doubt]:
    pairs = joiner.judge.weigh(rows, labels)
    schemes = joiner.clusters.schemes()
    chance = expit(pairs.log_odds + _DIFFERENT_IDS * (schemes[pairs.a] & schemes[pairs.b] > 0))
    stake = _stake(pairs, labels, chance * (concerned[pairs.a] | concerned[pairs.b]))
    members = _Members(labels)
    for pair in np.argsort(-stake, kind="stable")[: np.count_nonzero(stake)].tolist():
        a, b = int(pairs.a[pair]), int(pairs.b[pair])
        barriers = joiner.clusters.barriers(a, b)
        if not (barriers & {Barrier.DECISION, Barrier.PAPER} or joiner.names_clash(a, b)):
            yield Doubt(members[b], members[a], False, chance[pair], stake[pair], barriers, pairs.measures_of(pair))
            if not (top := top - 1):
                break


def _joined(joiner: Joiner, rows: Ints, labels: Ints, parted: Ints, top: int) -> Iterator[Doubt]:
    """A part is weighed again, against all that its person has gained since."""
    parts = np.unique(parted[rows][parted[rows] != labels[rows]])
    if not len(parts):
        return
    pairs = joiner.judge.weigh(np.flatnonzero(np.isin(labels, labels[parts])), parted, only=(parts, labels[parts]))
    chance = expit(pairs.log_odds)
    stake = _stake(pairs, parted, 1 - chance)
    members = _Members(parted)
    for pair in np.argsort(-stake, kind="stable")[: min(top, np.count_nonzero(stake))].tolist():
        a, b = members[int(pairs.b[pair])], members[int(pairs.a[pair])]
        yield Doubt(a, b, True, chance[pair], stake[pair], set(), pairs.measures_of(pair))


def _with_parts_apart(joiner: Joiner, labels: Ints) -> Iterator[Ints]:
    """The labels with each person's most doubtful part as a set again; then with the next instead."""
    if not joiner.rounds:
        return
    moved = np.concatenate([one.moved for one in joiner.rounds])
    number = np.concatenate([np.full(len(one.moved), number) for number, one in enumerate(joiner.rounds)])
    stake = np.concatenate([np.bincount(one.labels)[one.moved] * expit(-one.log_odds) for one in joiner.rounds])
    left = np.arange(len(moved))
    for _ in range(_PARTS_A_PERSON):
        chosen = left[first_of_each(labels[moved[left]], -stake[left])]
        left = np.setdiff1d(left, chosen)
        parted = labels.copy()
        for index, one in enumerate(joiner.rounds):
            in_part = np.isin(one.labels, moved[chosen[number[chosen] == index]])
            parted[in_part] = one.labels[in_part]
        yield parted


def _stake(pairs: Pairs, labels: Ints, wrong: Floats) -> Floats:
    size = np.bincount(labels)
    a, b = size[pairs.a], size[pairs.b]
    return np.where(wrong >= _LEAST_DOUBT, wrong * 2 * a * b / (a + b), 0.0)


class _Members:
    def __init__(self, labels: Ints) -> None:
        self._order = np.argsort(labels, kind="stable")
        self._labels = labels[self._order]

    def __getitem__(self, label: int) -> list[int]:
        start, end = np.searchsorted(self._labels, (label, label + 1))
        return list(self._order[start:end].tolist())
