"""What a file gives, in one shape for every format.

Records are stored in the graph as they are defined here, so a field may be added (with a default)
but never renamed or retyped without a new format version.

`id` is the user's own id of a native record or a sheet row. `ids` are global ones, written
`scheme:value` in canonical form: doi, pmid, wos, scopus, openalex, dblp, orcid, researcherid.
"""

from msgspec import Struct


class Author(Struct, frozen=True, omit_defaults=True, gc=False):
    name: str  # as printed
    id: str | None = None
    ids: tuple[str, ...] = ()
    family: str | None = None  # with `given`, only where the format tells the parts apart
    given: str | None = None
    affiliations: tuple[str, ...] = ()


class Publication(Struct, frozen=True, omit_defaults=True, gc=False, tag=True):
    title: str
    id: str | None = None
    ids: tuple[str, ...] = ()
    abstract: str | None = None
    year: int | None = None
    date: str | None = None  # ISO, as fine as known: 2020, 2020-07 or 2020-07-05
    venue: str | None = None
    authors: tuple[Author, ...] = ()
    keywords: tuple[str, ...] = ()
    url: str | None = None
    references: tuple[str, ...] = ()
    volume: str | None = None
    issue: str | None = None
    pages: str | None = None  # with volume and issue, what tells one editor's two "Editorial"s apart


class Profile(Struct, frozen=True, omit_defaults=True, gc=False, tag=True):
    """A person as a staff sheet or an ORCID record describes them."""

    name: str
    id: str | None = None
    ids: tuple[str, ...] = ()
    family: str | None = None
    given: str | None = None
    affiliations: tuple[str, ...] = ()
    sections: tuple[tuple[str, str], ...] = ()  # (entity in lower_snake_case, text)


class Page(Struct, frozen=True, omit_defaults=True, gc=False, tag=True):
    """One result of one web search."""

    query: str
    url: str
    names: tuple[str, ...] = ()  # who was searched for; empty means the query itself
    keywords: tuple[str, ...] = ()
    rank: int | None = None
    title: str | None = None
    snippet: str | None = None
    text: str | None = None


class Post(Struct, frozen=True, omit_defaults=True, gc=False, tag=True):
    text: str
    id: str | None = None
    title: str | None = None
    date: str | None = None  # ISO, with a time (UTC) where the file gives one
    topic: str | None = None


Record = Publication | Profile | Page | Post


class Decision(Struct, frozen=True, omit_defaults=True):
    """A user's correction. It is an input of every build, like the records, and outlives them."""

    id: str
    kind: str
    made: str  # ISO time; of two decisions that disagree, the later one holds
    groups: tuple[tuple[str, ...], ...]  # what it is about: each kind says how to read these
    summary: str = ""


class Work(Struct, frozen=True, gc=False):
    """One publication, combined from every record of it."""

    id: str
    record: Publication
    sources: tuple[str, ...]
    aliases: tuple[str, ...] = ()  # its other ids, which must keep resolving
    # Only when records were combined: each one, with the position in `record.authors` of its authors.
    copies: tuple[tuple[Publication, tuple[int, ...]], ...] = ()


class Person(Struct, frozen=True, gc=False):
    """One person, resolved from mentions."""

    id: str
    name: str  # for display, given name first
    names: tuple[str, ...]  # every spelling, sorted
    aliases: tuple[str, ...] = ()  # their other input ids, which must keep resolving


class Resolution(Struct, frozen=True):
    """Who every mention is. Mentions run through the works' authors in order, then the profiles."""

    people: list[Person]  # sorted by id
    person_of: list[int]  # for each mention, an index into `people`
    mention_ids: list[str]  # for each mention, its lasting ids (one a combined record), joined by spaces
    input_ids: tuple[list[int], list[str]]  # in pairs: a person, and an id on any of their mentions


def every_id(holder: Author | Profile | Publication) -> tuple[str, ...]:
    return (holder.id, *holder.ids) if holder.id else holder.ids
