"""What is known before any evidence is weighed: users' decisions first, then ids."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import groupby

import numpy as np

from ckg.loaders.identity.anchors import Locator
from ckg.loaders.identity.arrays import components, first_of_each
from ckg.loaders.identity.clusters import Barrier, Clusters
from ckg.loaders.identity.ids import ORCID, InputIds
from ckg.loaders.identity.kinds import MERGE_PEOPLE, SPLIT_PEOPLE
from ckg.loaders.identity.mentions import Mentions
from ckg.loaders.records import Decision
from ckg.matrices import Flags

Located = tuple[Decision, list[list[int]]]


def settle(mentions: Mentions, ids: InputIds, decisions: Sequence[Decision]) -> Clusters:
    located = _located(mentions, decisions)
    size = len(mentions)
    by_ids = components(ids.mention, size + ids.value, size + len(ids.values))[:size]
    # Shared ids settle a set at once, unless a user has had a say in it or it holds two ORCIDs.
    orcids = np.flatnonzero(ids.scheme == ORCID)
    bearers = ids.mention[orcids[first_of_each(ids.value[orcids])]]
    contested = np.bincount(by_ids[bearers], minlength=size) > 1
    contested[by_ids[[row for _, groups in located for group in groups for row in group]]] = True
    contested = contested[by_ids]
    clusters = Clusters(np.where(contested, np.arange(size), by_ids), ids.bits)
    for _, together in groupby(located, key=lambda one: one[0].made):
        _apply(list(together), clusters)
    _follow_ids(ids, contested, clusters)
    return clusters


def _located(mentions: Mentions, decisions: Sequence[Decision]) -> list[Located]:
    """Latest first, each with the mentions of its groups that are loaded now."""
    ours = [decision for decision in decisions if decision.kind in (MERGE_PEOPLE, SPLIT_PEOPLE)]
    if not ours:
        return []
    locator = Locator(mentions)
    return [
        (decision, [locator.rows(group) for group in decision.groups])
        for decision in sorted(ours, key=lambda one: (one.made, one.id), reverse=True)
    ]


def _apply(together: Sequence[Located], clusters: Clusters) -> None:
    """Decisions made at one time. Their splits bar their own merges, and those of all earlier decisions."""
    for decision, groups in together:
        for number, group in enumerate(groups if decision.kind == SPLIT_PEOPLE else ()):
            for row in group:
                clusters.mark(row, Barrier.DECISION, decision.id, number)
    for decision, groups in together:
        for group in groups[1:] if decision.kind == SPLIT_PEOPLE else [[row for one in groups for row in one]]:
            _gather(group, clusters, lambda a, b: Barrier.DECISION in clusters.barriers(a, b))


def _follow_ids(ids: InputIds, contested: Flags, clusters: Clusters) -> None:
    """A database's author id may lump two people, so it does not join two ORCIDs."""
    places = np.flatnonzero(contested[ids.mention])
    scheme_of = np.full(len(ids.values), ids.scheme.max(initial=0))
    np.minimum.at(scheme_of, ids.value, ids.scheme)
    value = ids.value[places]
    held = sorted(zip(scheme_of[value].tolist(), value.tolist(), ids.mention[places].tolist(), strict=True))

    def apart(scheme: int, a: int, b: int) -> bool:
        two_orcids = scheme > ORCID and clusters.shared_schemes(a, b) & 1 << ORCID
        return bool(two_orcids) or Barrier.DECISION in clusters.barriers(a, b)

    for (scheme, _), holders in groupby(held, key=lambda one: one[:2]):
        _gather((row for *_, row in holders), clusters, partial(apart, scheme))


def _gather(rows: Iterable[int], clusters: Clusters, apart: Callable[[int, int], bool]) -> None:
    """Join the rows' sets. Where some must stay apart, the others go with the largest part."""
    parts: list[int] = []
    for head in sorted(set(map(clusters.find, rows)), key=lambda head: (-clusters.size(head), head)):
        part = next((part for part in parts if not apart(part, head)), None)
        if part is None:
            parts.append(head)
        else:
            clusters.join(part, head)
