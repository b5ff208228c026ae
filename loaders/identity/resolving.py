"""Who every mention is."""

from collections.abc import Sequence

from ckg.loaders.identity.certain import settle
from ckg.loaders.identity.ids import InputIds
from ckg.loaders.identity.joining import Joiner
from ckg.loaders.identity.mentions import Mentions, collect
from ckg.loaders.identity.people import describe
from ckg.loaders.records import Decision, Profile, Resolution, Work


def resolve(works: Sequence[Work], profiles: Sequence[Profile], decisions: Sequence[Decision]) -> Resolution:
    mentions = collect(works, profiles)
    ids = InputIds(mentions)
    clusters = settle(mentions, ids, decisions)
    if not ids.cover_all:
        Joiner(mentions, clusters).join()
    return describe(mentions, ids, clusters.labels())


def rehearse(
    works: Sequence[Work], profiles: Sequence[Profile], decisions: Sequence[Decision]
) -> tuple[Mentions, Joiner, Resolution]:
    """The same resolution, with the evidence at hand even where the ids left nothing to decide."""
    mentions = collect(works, profiles)
    ids = InputIds(mentions)
    joiner = Joiner(mentions, settle(mentions, ids, decisions))
    joiner.join()
    return mentions, joiner, describe(mentions, ids, joiner.clusters.labels())
