"""ORCID records (API 2 and 3): the owner as a profile, and a publication for each group of works."""

from collections.abc import Iterator
from typing import Any

from ckg.files import json_items
from ckg.loaders.formats import dates, names
from ckg.loaders.formats.fields import abstract, clean, year_in
from ckg.loaders.formats.identifiers import global_ids
from ckg.loaders.formats.privacy import without_contacts
from ckg.loaders.formats.reading import Found, Reading
from ckg.loaders.records import Author, Profile, Publication

_SCHEMES = {"doi": "doi", "pmid": "pmid", "eid": "scopus", "wosuid": "wos"}


def read(items: json_items.Items, reading: Reading) -> Found:
    for place, item in items:
        record = json_items.parse(item, reading.file, place)
        owner = _owner(record)
        if not owner.name:
            yield place, "the ORCID record has no public name; save the whole record, not only its works"
            continue
        groups = list(_at(record, "activities-summary", "works", "group"))
        profile = _profile(record, owner)
        reading.owners += [profile] if groups else []
        yield place, profile
        for number, group in enumerate(groups, 1):
            yield f"work {number} of {owner.name}", _publication(group, owner)


def _at(value: Any, *path: str) -> Iterator[Any]:
    """The values down a path of keys, through any lists. Whatever is private is null."""
    if isinstance(value, list):
        for item in value:
            yield from _at(item, *path)
    elif path and isinstance(value, dict):
        yield from _at(value.get(path[0]), *path[1:])
    elif not path and value is not None:
        yield value


def _text(value: Any, *path: str) -> str:
    return next(filter(None, map(clean, _at(value, *path))), "")


def _owner(record: Any) -> Author:
    name = list(_at(record, "person", "name"))
    numbers = {
        _text(entry, "external-id-value")
        for entry in _at(record, "person", "external-identifiers", "external-identifier")
        if "scopus" in _text(entry, "external-id-type").lower()
    }
    ids = global_ids(
        orcid=_text(record, "orcid-identifier", "path") or _text(record, "orcid-identifier", "uri"),
        scopus=numbers.pop() if len(numbers) == 1 else None,
    )
    given = _text(name, "given-names", "value") or _text(name, "credit-name", "value")
    return names.from_parts(_text(name, "family-name", "value"), given, ids)


def _posts(record: Any, kind: str) -> list[Any]:
    section = list(_at(record, "activities-summary", f"{kind}s"))
    return [
        *_at(section, f"{kind}-summary"),
        *_at(section, "affiliation-group", "summaries", f"{kind}-summary"),
    ]


def _profile(record: Any, owner: Author) -> Profile:
    def described(post: Any) -> str:
        parts = (
            _text(post, "role-title"),
            _text(post, "department-name"),
            _text(post, "organization", "name"),
        )
        return ", ".join(filter(None, parts))

    jobs = _posts(record, "employment")
    grants = _at(record, "activities-summary", "fundings", "group", "funding-summary", "title", "title", "value")
    sections = {
        "bio": [without_contacts(_text(record, "person", "biography", "content"))],
        "interests": map(clean, _at(record, "person", "keywords", "keyword", "content")),
        "position": map(described, jobs),
        "education": map(described, _posts(record, "education")),
        "projects": map(clean, grants),
    }
    texts = [(entity, text) for entity, items in sections.items() if (text := "; ".join(names.distinct(items)))]
    current = [_text(job, "organization", "name") for job in jobs if not _text(job, "end-date", "year", "value")]
    return Profile(owner.name, None, owner.ids, owner.family, owner.given, names.distinct(current), tuple(texts))


def _publication(group: Any, owner: Author) -> Publication:
    """A group holds one summary from each source, the owner's preferred one first."""
    summaries = list(_at(group, "work-summary"))
    ids: dict[str, str] = {}
    for entry in _at([summaries, group], "external-ids", "external-id"):
        scheme = _SCHEMES.get(_text(entry, "external-id-type").lower())
        if scheme and _text(entry, "external-id-relationship").lower() in ("self", ""):
            ids.setdefault(scheme, _text(entry, "external-id-value"))
    published = next(_at(summaries, "publication-date"), None)
    year = year_in(_text(published, "year", "value"))
    return Publication(
        title=_text(summaries, "title", "title", "value"),
        ids=global_ids(**ids),
        abstract=abstract(_text(summaries, "short-description")),
        year=year,
        date=dates.from_parts(year, _text(published, "month", "value"), _text(published, "day", "value")),
        venue=_text(summaries, "journal-title", "value") or None,
        authors=(owner,),
        url=_text(summaries, "url", "value") or None,
    )
