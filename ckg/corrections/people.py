"""What a user says of people, as decisions about their mentions."""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from typing import NamedTuple

from ckg import lookup, progress
from ckg.corrections.ledger import Ledger
from ckg.errors import CkgError, UsageError
from ckg.loaders.identity.kinds import MERGE_PEOPLE, SPLIT_PEOPLE
from ckg.loaders.records import Decision
from ckg.store import Store
from ckg.text.folding import plain_words


class Mention(NamedTuple):
    person: str
    person_name: str
    ids: str  # joined by spaces
    name: str
    publications: tuple[str, ...]  # its publication's id, then that one's other ids; none for a profile

    @property
    def anchor(self) -> str:
        return f"{self.ids} @{self.publications[0]}" if self.publications else self.ids


def mentions_of(store: Store, people: Iterable[str]) -> dict[str, list[Mention]]:
    found: defaultdict[str, list[Mention]] = defaultdict(list)
    for row in store.read("identity/anchors", people=sorted(set(people))):
        found[row["person"]].append(Mention(**row)._replace(publications=tuple(row["publications"])))
    return found


def merge_typed(store: Store, ledger: Ledger, typed: Sequence[str]) -> None:
    people = [lookup.person(store, one)["id"] for one in typed]
    if len(set(people)) == 1:
        progress.note(f"They are one person already: {people[0]}.")
    else:
        merge(ledger, list(mentions_of(store, people).values()))


def split_typed(
    store: Store, ledger: Ledger, person: str, chosen: Sequence[str], name: str | None, to: str | None
) -> None:
    """Take the chosen mentions, and those printed as `name`, from a person; to another, or to a new one."""
    source = lookup.person(store, person)["id"]
    target = lookup.person(store, to)["id"] if to else ""
    if source == target:
        raise UsageError(f"--to names {source} too. Leave it out to make a new person.")
    held = mentions_of(store, [source, target])
    part = pick(held[source], chosen, name)
    if len(part) == len(held[source]) and not target:
        raise CkgError(f"That is all of {source}, which leaves nobody to split from. Choose fewer mentions.")
    move(ledger, held, dict.fromkeys(part, target))


def separate_typed(store: Store, ledger: Ledger, typed: Sequence[str]) -> None:
    people = [lookup.person(store, one)["id"] for one in typed]
    if len(set(people)) == 1:
        raise CkgError(
            f"Both are {people[0]} now. Undo their merge, or split off the publications that are not theirs: "
            f"`ckg people mentions {people[0]}` lists them."
        )
    split(ledger, sorted(mentions_of(store, people).values(), key=len, reverse=True))


def pick(mentions: Sequence[Mention], chosen: Sequence[str], name: str | None = None) -> list[Mention]:
    """Those of one person's mentions that are chosen by a handle, or printed as `name`."""
    advice = f"`ckg people mentions {mentions[0].person}` lists what they have."
    picked = {one for one in mentions if name and plain_words(one.name) == plain_words(name)}
    if name and not picked:
        raise CkgError(f"{mentions[0].person} is never printed as {name!r}. {advice}")
    handled = by_handle(mentions)
    for typed in chosen:
        if typed not in handled:
            raise CkgError(f"{typed!r} is no publication or mention of {mentions[0].person}. {advice}")
        picked.update(handled[typed])
    return sorted(picked)


def by_handle(mentions: Iterable[Mention]) -> dict[str, list[Mention]]:
    """A user names a mention by its id, by its publication's, or as "profile"."""
    handled: dict[str, list[Mention]] = {}
    for mention in mentions:
        for handle in (*mention.ids.split(" "), *(mention.publications or ["profile"])):
            handled.setdefault(handle, []).append(mention)
    return handled


def without(mentions: Iterable[Mention], part: Container[Mention]) -> list[Mention]:
    return [one for one in mentions if one not in part]


def merge(ledger: Ledger, groups: Sequence[Sequence[Mention]]) -> None:
    papers = [paper for group in groups for paper in {one.publications[:1] for one in group} if paper]
    if len(set(papers)) < len(papers):
        progress.note(f"{_described(groups)} are authors of one publication. If they are two, `ckg people undo`.")
    _decide(ledger, MERGE_PEOPLE, groups, "One person")


def split(ledger: Ledger, groups: Sequence[Sequence[Mention]]) -> None:
    _decide(ledger, SPLIT_PEOPLE, groups, "Different people")


def move(ledger: Ledger, held: Mapping[str, list[Mention]], wanted: Mapping[Mention, str]) -> None:
    """Give mentions to other people. A label that is not in `held` stands for a new person."""
    after: defaultdict[str, list[Mention]] = defaultdict(list)
    for person, mentions in held.items():
        after[person] = without(mentions, wanted)
    targets: defaultdict[str, set[str]] = defaultdict(set)
    for mention, target in wanted.items():
        after[target].append(mention)
        targets[mention.person].add(target)
    for source, others in targets.items():
        groups = [after[person] for person in (source, *sorted(others)) if after[person]]
        if len(groups) > 1:
            split(ledger, groups)
        if not after[source] and (staying := without(groups[0], set(held[source]))):
            merge(ledger, [staying, without(groups[0], set(staying))])


def people_now(store: Store, decisions: Iterable[Decision]) -> dict[str, list[str]]:
    """For each decision about people, who has the first mention of each of its groups."""
    firsts = {
        decision.id: [group[0].partition(" ")[0] for group in decision.groups]
        for decision in decisions
        if decision.kind in (MERGE_PEOPLE, SPLIT_PEOPLE)
    }
    owner = lookup.current_ids(store, [one for ids in firsts.values() for one in ids])
    return {key: list(dict.fromkeys(owner[one] for one in ids if one in owner)) for key, ids in firsts.items()}


def _decide(ledger: Ledger, kind: str, groups: Sequence[Sequence[Mention]], verdict: str) -> None:
    ledger.decide(kind, ([one.anchor for one in group] for group in groups), f"{verdict}: {_described(groups)}")


def _described(groups: Sequence[Sequence[Mention]]) -> str:
    counted = (f"{len(group):,} mention{'s' * (len(group) > 1)}" for group in groups)
    return " and ".join(f"{group[0].person_name} ({count})" for group, count in zip(groups, counted, strict=True))
