"""What is known before any evidence is weighed: users' decisions first, then ids."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from ckg.loaders.identity.clusters import Barrier, Clusters
from ckg.loaders.identity.mentions import NATIVE, Mentions, locator
from ckg.loaders.records import Decision

MERGE, SPLIT = "merge_people", "split_people"  # `groups` holds mention ids, a group a person

Holders = dict[tuple[str, str], list[int]]


def holders_of_ids(mentions: Mentions) -> Holders:
    """The mentions that carry each (scheme, id)."""
    native: defaultdict[str, list[int]] = defaultdict(list)
    others: defaultdict[str, list[int]] = defaultdict(list)
    copies = ((mention, copy) for mention, authors in mentions.copies.items() for copy in authors)
    for entries in (enumerate(mentions.entries), copies):
        for mention, entry in entries:
            if entry.id:
                native[entry.id].append(mention)
            for one in entry.ids:
                others[one].append(mention)
    holders = {(NATIVE, one): rows + others.get(one, []) for one, rows in native.items()}
    return holders | {(one.partition(":")[0], one): rows for one, rows in others.items()}


def settle(mentions: Mentions, holders: Holders, decisions: Sequence[Decision]) -> Clusters:
    clusters = Clusters(len(mentions))
    about_people = [decision for decision in decisions if decision.kind in (MERGE, SPLIT)]
    if about_people:
        locate = locator(mentions)
        for decision in sorted(about_people, key=lambda one: (one.made, one.id), reverse=True):
            groups = [[row for one in group if (row := locate(one)) is not None] for group in decision.groups]
            _apply(decision, [group for group in groups if group], clusters)
    for (scheme, value), rows in holders.items():
        if about_people:
            _join_unless_split(rows, clusters)
        else:
            for row in rows[1:]:
                clusters.join(rows[0], row)
        for row in rows if about_people else rows[:1]:
            clusters.mark(row, Barrier.ID, scheme, value)
    return clusters


def _apply(decision: Decision, groups: list[list[int]], clusters: Clusters) -> None:
    """Later decisions are applied first, so they bar what an earlier one would do."""
    if decision.kind == MERGE:
        _join_unless_split([row for group in groups for row in group], clusters)
        return
    for number, group in enumerate(groups):
        for row in group:
            clusters.mark(row, Barrier.DECISION, decision.id, number)
    for group in groups:
        _join_unless_split(group, clusters)


def _join_unless_split(rows: Iterable[int], clusters: Clusters) -> None:
    """Where a split stands between them, undecided mentions go with the larger part."""
    ordered = sorted(rows, key=clusters.size, reverse=True)
    for row in ordered[1:]:
        if Barrier.DECISION not in clusters.barriers(ordered[0], row):
            clusters.join(ordered[0], row)
