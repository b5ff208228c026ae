"""OpenAlex works as JSON: a page of results, one work, or a work a line."""

from typing import Any

from msgspec import Struct

from ckg.files import json_items
from ckg.loaders.formats import names
from ckg.loaders.formats.fields import abstract, affiliation, clean
from ckg.loaders.formats.identifiers import global_ids
from ckg.loaders.formats.reading import Found, Reading
from ckg.loaders.records import Author, Publication

_LEAST_KEYWORD_SCORE = 0.4  # keywords are OpenAlex's own guesses, and the weak ones are mostly wrong


class _Named(Struct, gc=False):
    id: str | None = None
    display_name: str | None = None
    orcid: str | None = None
    keyword: str | None = None
    score: float | None = None


class _Authorship(Struct, gc=False):
    author: _Named | None = None
    raw_author_name: str | None = None
    institutions: list[_Named | None] | None = None
    raw_affiliation_strings: list[str | None] | None = None
    raw_affiliation_string: str | None = None


class _Location(Struct, gc=False):
    source: _Named | None = None
    raw_source_name: str | None = None
    landing_page_url: str | None = None


class _Work(Struct, gc=False):
    id: str | None = None
    doi: str | None = None
    ids: dict[str, Any] | None = None
    title: str | None = None
    display_name: str | None = None
    publication_year: int | None = None
    publication_date: str | None = None
    primary_location: _Location | None = None
    host_venue: _Named | None = None
    biblio: dict[str, str | int | None] | None = None
    authorships: list[_Authorship] | None = None
    is_authors_truncated: bool | None = None
    abstract: str | None = None
    abstract_inverted_index: dict[str, list[int]] | None = None
    keywords: list[_Named] | None = None
    referenced_works: list[str] | None = None


def read(items: json_items.Items, reading: Reading) -> Found:
    cut_short = 0
    for place, work in json_items.typed(items, _Work, reading.file):
        cut_short += isinstance(work, _Work) and bool(work.is_authors_truncated)
        yield place, work if isinstance(work, str) else _publication(work)
    if cut_short:
        reading.notes.append(f"OpenAlex cut {cut_short} author lists short; `ckg fetch openalex` gets them whole")


def _publication(work: _Work) -> Publication:
    location, ids, biblio = work.primary_location or _Location(), work.ids or {}, work.biblio or {}
    venue = location.source or work.host_venue or _Named()
    date = work.publication_date
    return Publication(
        title=clean(work.title or work.display_name),
        ids=global_ids(openalex=work.id, doi=work.doi or ids.get("doi"), pmid=ids.get("pmid")),
        abstract=abstract(work.abstract or _uninverted(work.abstract_inverted_index or {})),
        year=work.publication_year,
        date=known_date(date),
        venue=clean(venue.display_name or location.raw_source_name) or None,
        authors=tuple([author for entry in work.authorships or () if (author := _author(entry)).name]),
        keywords=names.distinct(
            [k.display_name or k.keyword for k in work.keywords or () if (k.score or 1) >= _LEAST_KEYWORD_SCORE]
        ),
        url=work.doi or location.landing_page_url or work.id,
        references=tuple(["openalex:" + link.rpartition("/")[2] for link in work.referenced_works or ()]),
        volume=clean(biblio.get("volume")) or None,
        issue=clean(biblio.get("issue")) or None,
        pages=clean(biblio.get("first_page")) or None,
    )


def known_date(date: str | None) -> str | None:
    """OpenAlex writes 1 January where it knows only the year."""
    return date[:4] if date and date.endswith("-01-01") else date or None


def _author(entry: _Authorship) -> Author:
    who = entry.author or _Named()
    places = [place.display_name for place in entry.institutions or () if place and place.display_name]
    printed = entry.raw_affiliation_strings or [entry.raw_affiliation_string]
    return names.from_printed(
        clean(who.display_name or entry.raw_author_name),
        global_ids(openalex=who.id, orcid=who.orcid),
        places or map(affiliation, printed),
    )


def _uninverted(index: dict[str, list[int]]) -> str:
    words = {position: word for word, positions in index.items() for position in positions}
    return " ".join([words[position] for position in sorted(words)])
