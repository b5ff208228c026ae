"""Records to works: by a shared id, otherwise by likeness. The result never depends on the order given."""

import hashlib
from collections.abc import Iterator, Sequence
from operator import attrgetter

import msgspec
from msgspec.structs import replace

from ckg.loaders.duplicates.combining import combine
from ckg.loaders.duplicates.grouping import group
from ckg.loaders.formats.identifiers import SCHEMES
from ckg.loaders.records import Publication, Work
from ckg.text.folding import plain_words

_NOBODY = frozenset(
    spell(name)
    for word in ("anonymous", "anon", "anon.", "unknown", "anonymous author", "anonymous authors")
    for name in (word, f"[{word}]")
    for spell in (str.lower, str.upper, str.title, str.capitalize)
)
_encode = msgspec.msgpack.Encoder().encode


def merge_publications(given: Sequence[tuple[str, Publication]]) -> list[Work]:
    """One work for each publication, sorted by id. `given` pairs a source with a record, in any order."""
    records = [_without_placeholders(record) for _, record in given]
    groups = group(records)
    only = {source: (source,) for source, _ in given}
    works: list[Work] = []
    for index in groups.alone:
        record = records[index]
        if record.id and not record.ids:
            works.append(Work(record.id, record, only[given[index][0]]))
        else:
            id, *aliases = _input_ids([record])
            works.append(Work(id, record, only[given[index][0]], tuple(aliases)))
    several = [
        (sorted({records[index] for index in members}, key=_encode), {given[index][0] for index in members})
        for members in groups.others
    ]
    several.sort(key=lambda entry: (-len(entry[0]), _encode(entry[0])))
    return sorted([*works, *_combined(several, {work.id for work in works})], key=attrgetter("id"))


def _combined(groups: list[tuple[list[Publication], set[str]]], taken: set[str]) -> Iterator[Work]:
    """An id that several works carry, such as a book's DOI on its chapters, goes to the first."""
    for copies, sources in groups:
        made_up = sorted({_made_up_id(copy) for copy in copies if not (copy.id or copy.ids)})
        free = [name for name in (*_input_ids(copies), *made_up) if name not in taken]
        id, *aliases = free or [f"work:{_digest(copies)}"]
        taken.update(free)
        record, placed = combine(copies)
        yield Work(id, record, tuple(sorted(sources)), tuple(aliases), placed)


def _without_placeholders(record: Publication) -> Publication:
    """The word Anonymous fills an author's place in an export, but is no person."""
    for author in record.authors:
        if author.name in _NOBODY and not author.id:
            return replace(record, authors=tuple(a for a in record.authors if a.id or a.name not in _NOBODY))
    return record


def _input_ids(copies: list[Publication]) -> list[str]:
    """The user's own id first, then the global ones from the best known."""
    names = sorted({name for copy in copies for name in copy.ids}, key=_rank)
    return list(dict.fromkeys([*(copy.id for copy in copies if copy.id), *names]))


def _rank(name: str) -> tuple[int, str]:
    return SCHEMES.index(name.partition(":")[0]), name


def _made_up_id(record: Publication) -> str:
    """It outlasts a new export that adds an abstract or keywords."""
    who = [author.name for author in record.authors]
    where = (record.year, record.venue, record.volume, record.issue, record.pages)
    return f"work:{_digest((plain_words(record.title), who, where))}"


def _digest(value: object) -> str:
    return hashlib.sha256(_encode(value)).hexdigest()[:16]
