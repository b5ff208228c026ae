"""Everything by which a record or a decision can come to bear on another, when ids settle who is who."""

from collections.abc import Iterable, Iterator

from ckg.loaders.identity.anchors import MENTION_ID
from ckg.loaders.identity.kinds import MERGE_PEOPLE, SPLIT_PEOPLE
from ckg.loaders.identity.mentions import profile_stamp, stamp, title_letters
from ckg.loaders.records import Author, Decision, Profile, Publication, Record


def document(record: Record) -> list[str]:
    """Its ids, and the stamp in its mentions' ids."""
    if isinstance(record, Publication):
        letters = title_letters(record.title)
        # Combined records may take their title from one and their year from another.
        return [*_ids(record), stamp(letters, record.year), stamp(letters, None)]
    return [profile_stamp(record)] if isinstance(record, Profile) else []


def people(record: Record) -> list[str]:
    if isinstance(record, Publication):
        return [one for author in record.authors for one in _ids(author)]
    return list(_ids(record)) if isinstance(record, Profile) else []


def anchors(decisions: Iterable[Decision]) -> Iterator[str]:
    """The keys of the documents on which these look for mentions."""
    about_people = (decision for decision in decisions if decision.kind in (MERGE_PEOPLE, SPLIT_PEOPLE))
    for anchor in (anchor for decision in about_people for group in decision.groups for anchor in group):
        joined, _, publication = anchor.partition(" @")
        yield publication
        yield from (f"-{parts[2]}" for parts in map(MENTION_ID.fullmatch, joined.split(" ")) if parts)


def _ids(holder: Author | Profile | Publication) -> tuple[str, ...]:
    return (holder.id, *holder.ids) if holder.id else holder.ids
