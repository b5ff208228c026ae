"""Sets of mentions to people: the id and the name that each is shown by."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from ckg.loaders.identity.arrays import first_of_each
from ckg.loaders.identity.ids import InputIds
from ckg.loaders.identity.mentions import Mentions
from ckg.loaders.records import Person, Resolution
from ckg.matrices import Ints

_NO_YEAR = 9999


def describe(mentions: Mentions, ids: InputIds, labels: Ints) -> Resolution:
    person = (labels == np.arange(len(labels))).cumsum()[labels] - 1
    size = np.bincount(person)
    shown, spellings = _names(mentions, person, len(size))
    own_ids, aliases = _input_ids(ids, person, size)
    _name_by_mentions(own_ids, mentions, person, shown, ids.values)
    displays = [mentions.names[spelling].display for spelling in shown.tolist()]
    people = list(map(Person, own_ids, displays, spellings, aliases))
    order = sorted(range(len(people)), key=own_ids.__getitem__)
    person_of = np.argsort(order)[person]
    pairs = first_of_each(person_of[ids.mention] * len(ids.values) + ids.value)
    held = person_of[ids.mention[pairs]].tolist(), [ids.values[value] for value in ids.value[pairs].tolist()]
    return Resolution([people[one] for one in order], person_of.tolist(), mentions.ids, held)


def _input_ids(ids: InputIds, person: Ints, size: Ints) -> tuple[list[str], list[tuple[str, ...]]]:
    """Each person's best id, or "", and their others. An id that is split stays with the larger part."""
    holder = person[ids.mention]
    kept = first_of_each(ids.value, -size[holder], holder, ids.scheme)
    owner = holder[kept]
    best = np.full(len(size), "", object)
    best[owner] = np.array(ids.values, object)
    several: defaultdict[int, list[tuple[int, str]]] = defaultdict(list)
    for value in np.flatnonzero(np.bincount(owner)[owner] > 1).tolist():
        several[owner[value]].append((ids.scheme[kept[value]], ids.values[value]))
    aliases: list[tuple[str, ...]] = [()] * len(size)
    for one, held in several.items():
        best[one], *others = (value for _, value in sorted(held))
        aliases[one] = tuple(others)
    return best.tolist(), aliases


def _names(mentions: Mentions, person: Ints, people: int) -> tuple[Ints, list[tuple[str, ...]]]:
    """The spelling to show (written out, from a profile, commonest, fullest), and all that were printed."""
    shown = np.zeros(people, np.int64)
    shown[person] = mentions.spelling
    varied = np.zeros(people, bool)
    varied[person[mentions.spelling != shown[person]]] = True
    rows = np.flatnonzero(varied[person])
    pairs, uses = np.unique(person[rows] * len(mentions.names) + mentions.spelling[rows], return_counts=True)
    first_profile = len(mentions) - len(mentions.profiles)
    profiled = set((person * len(mentions.names) + mentions.spelling)[first_profile:].tolist())
    ranked = []
    printed: defaultdict[int, set[str]] = defaultdict(set)
    for pair, count in zip(pairs.tolist(), uses.tolist(), strict=True):
        one, spelling = divmod(pair, len(mentions.names))
        name = mentions.names[spelling]
        ranked.append((not name.abbreviated, pair in profiled, count, len(name.display), name, one, spelling))
        printed[one].add(mentions.printed[spelling])
    for *_, one, spelling in sorted(ranked):
        shown[one] = spelling
    for row, copies in mentions.copies.items():
        printed[person[row]].update((mentions.entries[row].name, *(copy.name for copy in copies)))
    spellings: list[tuple[str, ...]] = [(mentions.printed[spelling],) for spelling in shown.tolist()]
    for one, texts in printed.items():
        spellings[one] = tuple(sorted(texts))
    return shown, spellings


def _name_by_mentions(own_ids: list[str], mentions: Mentions, person: Ints, shown: Ints, taken: Sequence[str]) -> None:
    """Without an input id, that of a profile or else of the earliest paper: later loads seldom change it."""
    rows = np.flatnonzero(np.array([not one for one in own_ids], bool)[person])
    if not len(rows):
        return
    years = mentions.years()[rows]
    is_author = rows < len(mentions) - len(mentions.profiles)
    otherwise_spelt = mentions.spelling[rows] != shown[person[rows]]
    seniors = rows[first_of_each(person[rows], is_author, otherwise_spelt, np.where(years, years, _NO_YEAR))]
    used = set(taken)
    for row, one in zip(seniors.tolist(), person[seniors].tolist(), strict=True):
        own_ids[one] = mentions.ids[row].partition(" ")[0]
        while own_ids[one] in used:  # an export of this graph has been loaded into it
            own_ids[one] += "_"
