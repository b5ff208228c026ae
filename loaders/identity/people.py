"""Groups of mentions to people: the id and the name that each is shown by."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from ckg.loaders.identity.mentions import Mentions
from ckg.loaders.records import Person, Resolution

_BEST_SCHEMES = ("orcid", "openalex", "scopus", "dblp", "researcherid")


def describe(mentions: Mentions, groups: Sequence[int]) -> Resolution:
    members: defaultdict[int, list[int]] = defaultdict(list)
    for mention, group in enumerate(groups):
        members[group].append(mention)
    own_ids = {group: _input_ids(mentions, rows) for group, rows in members.items()}
    # A user may split the mentions of one id; it then stays with the larger part.
    owner: dict[str, int] = {}
    for group, ids in own_ids.items():
        for one in ids:
            if len(members[group]) > len(members[owner.setdefault(one, group)]):
                owner[one] = group
    people = {}
    for group, rows in members.items():
        ids = [one for one in own_ids[group] if owner[one] == group]
        shown, names = _names(mentions, rows)
        person_id = ids[0] if ids else _mention_id(mentions, rows, shown)
        while owner.setdefault(person_id, group) != group:
            person_id += "_"
        people[group] = Person(person_id, shown, names, tuple(ids[1:]))
    order = sorted(people, key=lambda group: people[group].id)
    place = {group: index for index, group in enumerate(order)}
    return Resolution([people[group] for group in order], [place[group] for group in groups], mentions.ids)


def _input_ids(mentions: Mentions, rows: list[int]) -> list[str]:
    """Best first."""
    entries = [mentions.entries[row] for row in rows]
    if mentions.copies:
        entries += [copy for row in rows for copy in mentions.copies.get(row, ())]
    native = sorted({entry.id for entry in entries if entry.id})
    others = {one for entry in entries for one in entry.ids}
    return native + sorted(others.difference(native), key=_preference) if others else native


def _preference(global_id: str) -> tuple[int, str]:
    scheme = global_id.partition(":")[0]
    return _BEST_SCHEMES.index(scheme) if scheme in _BEST_SCHEMES else len(_BEST_SCHEMES), global_id


def _names(mentions: Mentions, rows: list[int]) -> tuple[str, tuple[str, ...]]:
    """The name to show (written out, from a profile, commonest, fullest) and every spelling."""
    printed = {mentions.entries[row].name for row in rows}
    if mentions.copies:
        printed.update(copy.name for row in rows for copy in mentions.copies.get(row, ()))
    if len(printed) == 1:
        return mentions.name(rows[0]).display, tuple(printed)
    uses = Counter(mentions.name(row) for row in rows)
    profiled = {mentions.name(row) for row in rows if mentions.document[row] >= len(mentions.works)}
    best = max(uses, key=lambda n: (not n.abbreviated, n in profiled, uses[n], len(n.display), n.display))
    return best.display, tuple(sorted(printed))


def _mention_id(mentions: Mentions, rows: list[int], shown: str) -> str:
    """That of a profile, else of the earliest paper: later loads then seldom change it."""

    def seniority(row: int) -> tuple[bool, int, str]:
        document = mentions.document[row]
        year = (mentions.works[document].record.year or 9999) if document < len(mentions.works) else 0
        return mentions.name(row).display != shown, year, mentions.ids[row]

    return mentions.ids[rows[0] if len(rows) == 1 else min(rows, key=seniority)].partition(" ")[0]
