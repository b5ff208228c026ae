"""Who every mention is."""

from collections.abc import Sequence

from ckg.loaders.identity.mentions import collect
from ckg.loaders.identity.people import describe
from ckg.loaders.records import Decision, Profile, Resolution, Work


def resolve(works: Sequence[Work], profiles: Sequence[Profile], decisions: Sequence[Decision]) -> Resolution:
    mentions = collect(works, profiles)
    numbers: dict[str, int] = {}
    keys = (e.id or min(e.ids, default="") or mentions.name(m).key for m, e in enumerate(mentions.entries))
    return describe(mentions, [numbers.setdefault(key, len(numbers)) for key in keys])
