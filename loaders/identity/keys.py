"""Everything by which a record or a decision can come to bear on another, when ids settle who is who."""

from collections.abc import Iterable, Iterator

from ckg.loaders.identity.anchors import parse
from ckg.loaders.identity.kinds import MERGE_PEOPLE, SPLIT_PEOPLE
from ckg.loaders.identity.mentions import profile_stamp, stamp, title_letters
from ckg.loaders.records import Decision, Profile, Publication, Record, every_id


def document(record: Record) -> list[str]:
    """Its ids, and the stamp in its mentions' ids."""
    if isinstance(record, Publication):
        letters = title_letters(record.title)
        # Combined records may take their title from one and their year from another.
        return [*every_id(record), stamp(letters, record.year), stamp(letters, None)]
    return [profile_stamp(record)] if isinstance(record, Profile) else []


def people(record: Record) -> list[str]:
    if isinstance(record, Publication):
        return [one for author in record.authors for one in every_id(author)]
    return list(every_id(record)) if isinstance(record, Profile) else []


def anchors(decisions: Iterable[Decision]) -> Iterator[str]:
    """The keys of the documents on which these look for mentions."""
    about_people = (decision for decision in decisions if decision.kind in (MERGE_PEOPLE, SPLIT_PEOPLE))
    for anchor in (anchor for decision in about_people for group in decision.groups for anchor in group):
        ids, publication = parse(anchor)
        yield publication
        yield from (f"-{parts[2]}" for parts in ids)
