"""CSL-JSON, and Crossref's dialect of it, which puts titles in lists and adds ids and affiliations."""

import re
from typing import Any

from msgspec import Struct, field

from ckg.files import json_items
from ckg.loaders.formats import dates, names
from ckg.loaders.formats.fields import abstract, affiliation, clean, split_list, year_in
from ckg.loaders.formats.identifiers import global_ids, ids_in_links
from ckg.loaders.formats.reading import Found, Reading
from ckg.loaders.records import Author, Publication

Text = str | int | list[str | None] | None
_NOTED_ID = re.compile(r"^(DOI|PMID): *(\S+)", re.M)  # Zotero's place for ids that an item type lacks
_HEADING = re.compile(r"^\s*<jats:title>(?:Abstract|Summary)</jats:title>", re.I)


class _Date(Struct, rename="kebab", gc=False):
    date_parts: list[list[int | str | None]] | None = None
    raw: str | None = None
    literal: str | None = None


class _Name(Struct, rename="kebab", gc=False):
    family: str | None = None
    given: str | None = None
    literal: str | None = None
    name: str | None = None
    non_dropping_particle: str | None = None
    dropping_particle: str | None = None
    orcid: str | None = field(default=None, name="ORCID")
    affiliation: list[dict[str, Any] | str] | str | None = None


class _Reference(Struct, gc=False):
    doi: str | None = field(default=None, name="DOI")


class _Item(Struct, rename="kebab", gc=False):
    title: Text = None
    subtitle: Text = None
    container_title: Text = None
    event_title: Text = None
    author: list[_Name | str] | None = None
    issued: _Date | str | int | None = None
    published: _Date | str | None = None
    abstract: str | None = None
    keyword: Text = None
    note: Text = None
    volume: Text = None
    issue: Text = None
    page: Text = None
    reference: list[_Reference] | None = None
    doi: str | None = field(default=None, name="DOI")
    pmid: str | int | None = field(default=None, name="PMID")
    url: str | None = field(default=None, name="URL")


def read(items: json_items.Items, reading: Reading) -> Found:
    for place, item in json_items.typed(items, _Item, reading.file):
        yield place, item if isinstance(item, str) else _publication(item)


def _publication(item: _Item) -> Publication:
    title, subtitle = _first(item.title), _first(item.subtitle)
    noted = dict(_NOTED_ID.findall(item.note)) if isinstance(item.note, str) else {}
    year, date = _date(item.issued)
    if year is None:
        year, date = _date(item.published)
    ids = global_ids(doi=item.doi or noted.get("DOI"), pmid=item.pmid or noted.get("PMID"))
    keywords = item.keyword
    return Publication(
        title=f"{title}: {subtitle}" if title and subtitle not in title else title or subtitle,
        ids=ids_in_links(item.url or "", ids),
        abstract=abstract(item.abstract and _HEADING.sub("", item.abstract)),
        year=year,
        date=date,
        venue=_first(item.container_title) or _first(item.event_title) or None,
        authors=tuple([author for entry in item.author or () if (author := _author(entry)).name]),
        keywords=names.distinct(keywords) if isinstance(keywords, list) else split_list(_first(keywords)),
        url=item.url or None,
        references=tuple([f"doi:{cited.doi.lower()}" for cited in item.reference or () if cited.doi]),
        volume=_first(item.volume) or None,
        issue=_first(item.issue) or None,
        pages=_first(item.page) or None,
    )


def _first(value: Text) -> str:
    return clean(value[0] if isinstance(value, list) else value) if value else ""


def _date(value: _Date | str | int | None) -> tuple[int | None, str | None]:
    if isinstance(value, _Date) and value.date_parts and (parts := value.date_parts[0]):
        year = year_in(parts[0])
        return year, dates.from_parts(year, *parts[1:3])
    text = clean((value.raw or value.literal) if isinstance(value, _Date) else value)
    return (year := year_in(text)), dates.from_words(year, text)


def _author(entry: _Name | str) -> Author:
    if isinstance(entry, str):
        return names.from_printed(clean(entry))
    ids = global_ids(orcid=entry.orcid) if entry.orcid else ()
    listed = [entry.affiliation] if isinstance(entry.affiliation, str) else entry.affiliation or ()
    places = [affiliation(place if isinstance(place, str) else place.get("name")) for place in listed]
    family = " ".join(filter(None, (entry.dropping_particle, entry.non_dropping_particle, entry.family)))
    if family or entry.given:
        return names.from_parts(clean(family), clean(entry.given), ids, places)
    return names.from_printed(clean(entry.literal or entry.name), ids, places)
