"""Who every mention is."""

from collections.abc import Sequence

from ckg.loaders.identity.certain import Holders, holders_of_ids, settle
from ckg.loaders.identity.mentions import collect
from ckg.loaders.identity.people import describe
from ckg.loaders.records import Decision, Profile, Resolution, Work


def resolve(works: Sequence[Work], profiles: Sequence[Profile], decisions: Sequence[Decision]) -> Resolution:
    mentions = collect(works, profiles)
    holders = holders_of_ids(mentions)
    clusters = settle(mentions, holders, decisions)
    if not _one_scheme_covers(holders, len(mentions)):
        from ckg.loaders.identity.joining import Joiner

        joiner = Joiner(mentions, holders, clusters)
        joiner.join_on_coauthors()
        joiner.join_on_evidence()
    return describe(mentions, clusters.labels().tolist())


def _one_scheme_covers(holders: Holders, mentions: int) -> bool:
    """Then the ids leave nothing to decide."""
    covered: dict[str, set[int]] = {}
    for (scheme, _), rows in holders.items():
        covered.setdefault(scheme, set()).update(rows)
    return max(map(len, covered.values()), default=0) == mentions
