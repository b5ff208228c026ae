"""DBLP XML: the full dump, one person's page or one record."""

from collections.abc import Iterator
from functools import lru_cache
from sys import intern

from ckg.loaders.formats import dates
from ckg.loaders.formats.fields import year_in
from ckg.loaders.formats.identifiers import global_ids, ids_in_links
from ckg.loaders.formats.reading import Found, Reading
from ckg.loaders.formats.xml_records import Element, elements
from ckg.loaders.records import Author, Profile, Publication

_RECORDS = frozenset(
    (
        "article",
        "inproceedings",
        "proceedings",
        "book",
        "incollection",
        "phdthesis",
        "mastersthesis",
        "www",
        "data",
    )
)


def read(chunks: Iterator[bytes], reading: Reading) -> Found:
    for record in elements(chunks, _RECORDS, reading.file):
        key = record.attributes.get("key", "")
        authors = [
            _author(text, attributes.get("pid"), attributes.get("orcid"))
            for tag, attributes, text in record.children
            if tag == "author" and text
        ]
        if not key.startswith("homepages/"):
            yield record.line, _publication(record, key, authors)
        elif authors:
            yield record.line, _profile(record, key, authors[0])
        else:
            yield record.line, "a person's page that only points to another"


@lru_cache(1 << 20)  # the dump names each person many times
def _author(name: str, pid: str | None, orcid: str | None) -> Author:
    return Author(name, None, global_ids(dblp=pid, orcid=orcid) if pid or orcid else ())


def _publication(record: Element, key: str, authors: list[Author]) -> Publication:
    values = {tag: text for tag, _, text in reversed(record.children)}
    links = [text for tag, _, text in record.children if tag in ("ee", "url") and text.startswith("http")]
    year = year_in(values.get("year"))
    venue, volume, issue = (
        values.get("journal") or values.get("booktitle"),
        values.get("volume"),
        values.get("number"),
    )
    return Publication(
        title=values.get("title", ""),
        ids=ids_in_links(" ".join(links), (f"dblp:{key}",) if key else ()),
        year=year,
        date=dates.from_words(year, values.get("month", "")),
        venue=intern(venue) if venue else None,
        authors=tuple(authors),
        url=links[0] if links else None,
        volume=intern(volume) if volume else None,
        issue=intern(issue) if issue else None,
        pages=values.get("pages") or None,
    )


def _profile(record: Element, key: str, person: Author) -> Profile:
    orcids = [text for tag, _, text in record.children if tag == "url" and "orcid.org/" in text]
    return Profile(
        person.name,
        ids=global_ids(dblp=key.removeprefix("homepages/"), orcid=orcids[0] if len(orcids) == 1 else None),
        affiliations=tuple(text for _, attributes, text in record.children if attributes.get("type") == "affiliation"),
    )
