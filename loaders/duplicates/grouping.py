"""Which records are one publication. Two ids of one scheme never end up in one group."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

import msgspec

from ckg.loaders.duplicates import likeness
from ckg.loaders.records import Author, Profile, Publication, every_id

_KEY_LENGTH = 14  # letters at either end of a title, one of which two copies must share
_NEIGHBOURS = 12  # in a crowded block, a record meets only those who sort next to it
_encode = msgspec.msgpack.Encoder().encode


@dataclass
class Groups:
    alone: list[int]  # records with ids that no other record has, and with no likeness to any
    others: list[list[int]]


class _Cluster:
    __slots__ = ("copies", "ids", "members")

    def __init__(self, index: int, record: Publication) -> None:
        self.members, self.copies = [index], [record]
        self.ids = {name.partition(":")[0]: name for name in record.ids} | ({"": record.id} if record.id else {})


class _Clusters:
    """A cluster is made only for a record that meets another, which few do."""

    def __init__(self, records: Sequence[Publication]) -> None:
        self.records = records
        self.made: dict[int, _Cluster] = {}

    def of(self, index: int) -> _Cluster:
        if index not in self.made:
            self.made[index] = _Cluster(index, self.records[index])
        return self.made[index]

    def may_join(self, one: int, other: int) -> bool:
        ours, theirs = self.of(one), self.of(other)
        return ours is not theirs and all(theirs.ids.get(scheme, id) == id for scheme, id in ours.ids.items())

    def join(self, one: int, other: int) -> None:
        small, large = sorted((self.of(one), self.of(other)), key=lambda cluster: len(cluster.members))
        large.members += small.members
        large.copies += [copy for copy in small.copies if copy not in large.copies[:_NEIGHBOURS]]
        large.ids |= small.ids
        self.made.update(dict.fromkeys(small.members, large))


def group(records: Sequence[Publication]) -> Groups:
    clusters = _Clusters(records)
    distinct = _join_by_ids(clusters)
    if not shared_schemes(records):
        _join_by_likeness(clusters, distinct)
    alone = [index for index, record in enumerate(records) if index not in clusters.made and (record.id or record.ids)]
    rest = set(range(len(records))).difference(alone) if len(alone) < len(records) else ()
    return Groups(alone, [cluster.members for cluster in {clusters.of(index) for index in rest}])


def _join_by_ids(clusters: _Clusters) -> list[int]:
    """Returns the records that are no exact copy of an earlier one."""
    records = clusters.records
    first: dict[str | Publication, int] = {}
    holders: dict[str | Publication, list[int]] = {}
    for index, record in enumerate(records):
        for key in every_id(record) or (record,):
            if (earlier := first.setdefault(key, index)) != index:
                holders.setdefault(key, [earlier]).append(index)
    repeats: set[int] = set()
    for indexes in holders.values():
        originals: dict[Publication, int] = {}
        for index in indexes:
            original = originals.setdefault(records[index], index)
            if original != index and index not in repeats:
                repeats.add(index)
                clusters.join(original, index)
    named = {key: indexes for key, indexes in holders.items() if isinstance(key, str)}
    for key in sorted(named, key=lambda key: (key.startswith("doi:"), key)):  # a DOI is the likeliest to be wrong
        ordered = sorted(set(named[key]) - repeats, key=lambda index: _order(records[index]))
        for one, other in _neighbours(ordered):
            if clusters.may_join(one, other) and not likeness.unrelated(records[one], records[other]):
                clusters.join(one, other)
    return [index for index in range(len(records)) if index not in repeats]


def shared_schemes(records: Sequence[Author | Profile | Publication]) -> list[str]:
    """The schemes of which all have an id; the user's own is "". With any, ids have settled everything."""
    schemes = [name.partition(":")[0] + ":" for record in records[:1] for name in record.ids]
    shared = [one for one in schemes if all(any(name.startswith(one) for name in record.ids) for record in records)]
    return ["", *shared] if all(record.id for record in records) else shared


def _join_by_likeness(clusters: _Clusters, distinct: list[int]) -> None:
    """The closest pairs first. Every record of one group must be like every record of the other."""
    records = clusters.records
    scored = []
    for pair in set(_candidates(records, distinct)):
        if score := likeness.score(records[pair[0]], records[pair[1]]):
            scored.append((-score, sorted(_encode(records[index]) for index in pair), pair))
    for _, _, (one, other) in sorted(scored):
        if clusters.may_join(one, other):
            pairs = product(clusters.of(one).copies, clusters.of(other).copies)
            if not any(likeness.distinct(ours, theirs) for ours, theirs in pairs):
                clusters.join(one, other)


def _candidates(records: Sequence[Publication], distinct: list[int]) -> Iterator[tuple[int, int]]:
    titles = {index: title for index in distinct if (title := likeness.letters(records[index].title))}
    for backwards in (False, True):
        blocks: defaultdict[str, list[int]] = defaultdict(list)
        for index, title in titles.items():
            blocks[title[-_KEY_LENGTH:] if backwards else title[:_KEY_LENGTH]].append(index)
        for block in blocks.values():
            if len(block) == 1 or shared_schemes([records[index] for index in block]):
                continue
            if len(block) > _NEIGHBOURS:
                block.sort(key=lambda index: (titles[index][:: -1 if backwards else 1], _order(records[index])))
            for one, other in _neighbours(block):
                ours, theirs = records[one], records[other]
                if not (ours.id and theirs.id) and likeness.worth_scoring(titles[one], titles[other]):
                    yield min(one, other), max(one, other)


def _neighbours(ordered: list[int]) -> Iterator[tuple[int, int]]:
    return ((one, other) for at, one in enumerate(ordered, 1) for other in ordered[at : at + _NEIGHBOURS])


def _order(record: Publication) -> tuple[str, int, bytes]:
    return likeness.surname(record.authors[0]) if record.authors else "", record.year or 0, _encode(record)
