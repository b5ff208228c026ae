"""One person, organization or venue for its many spellings.

The work is imported when it is called, so that `kinds` stays cheap to import.
"""

from collections.abc import Mapping, Sequence

from ckg.loaders.records import Decision, Profile, Resolution, Work


def resolve(works: Sequence[Work], profiles: Sequence[Profile], decisions: Sequence[Decision]) -> Resolution:
    """Who every mention is."""
    from ckg.loaders.identity import resolving

    return resolving.resolve(works, profiles, decisions)


def organizations(affiliations: Mapping[str, int], decisions: Sequence[Decision]) -> dict[str, tuple[str, ...]]:
    """Each printed affiliation, given with its count, to the organizations that it names."""
    from ckg.loaders.identity import spellings

    return spellings.organizations(affiliations, decisions)


def venues(printed: Mapping[str, int], decisions: Sequence[Decision]) -> dict[str, str]:
    """Each printed venue, given with its count, to its display name."""
    from ckg.loaders.identity import spellings

    return spellings.venues(printed, decisions)
