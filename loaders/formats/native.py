"""ckg's own records, in and out: JSON objects whose keys tell their kind."""

from collections.abc import Iterable, Iterator
from typing import Any

import msgspec
from msgspec import Struct

from ckg.files import json_items
from ckg.files.faults import Place, fault
from ckg.files.sheets import normalise
from ckg.files.workbooks import cell_text
from ckg.loaders.formats import identifiers, names
from ckg.loaders.formats.fields import split_list, whole_number, year_in
from ckg.loaders.formats.reading import Found, Reading
from ckg.loaders.records import Author, Page, Post, Profile, Publication, Record

Scalar = str | int | float | None
Texts = list[Scalar] | str | None


class _Person(Struct, forbid_unknown_fields=True, gc=False):
    name: str | None = None
    id: Scalar = None
    ids: list[str] | None = None
    orcid: str | None = None
    family: str | None = None
    given: str | None = None
    affiliation: Texts = None
    affiliations: Texts = None
    sections: dict[str, Scalar | list[Scalar]] | None = None


class _Object(_Person, forbid_unknown_fields=True, gc=False):
    """The keys of all four kinds."""

    title: Scalar = None
    abstract: str | None = None
    year: Scalar = None
    date: Scalar = None
    venue: Scalar = None
    authors: list[_Person | str | None] | str | None = None
    keywords: Texts = None
    url: str | None = None
    doi: str | None = None
    references: Texts = None
    volume: Scalar = None
    issue: Scalar = None
    pages: Scalar = None
    query: Scalar = None
    names: Texts = None
    rank: Scalar = None
    snippet: str | None = None
    text: Scalar = None
    topic: Scalar = None
    owner: _Person | None = None


_DECODER = msgspec.json.Decoder(_Object)
_KEYS, _PERSON_KEYS = frozenset(_Object.__struct_fields__), frozenset(_Person.__struct_fields__)
_ADVICE = "Correct it: docs/formats.md lists the keys of native records."


def read(items: json_items.Items, reading: Reading) -> Found:
    ignored: set[str] = set()
    for place, item in items:
        try:
            found = None if isinstance(item, dict) else _DECODER.decode(item)
        except json_items.UNDECODABLE:
            found = None
        if found is None:
            found = _tolerantly(item, ignored, reading.file, place)
        if found.owner:
            reading.owners.append(_profile(found.owner))
            yield place, reading.owners[-1]
        yield place, _record(found)
    if ignored:
        reading.notes.append(f"keys that are not read: {', '.join(sorted(ignored)[:20])}")


def _tolerantly(item: json_items.Item, ignored: set[str], file: str, place: Place) -> _Object:
    """The slow way, for objects with keys of their own or in another letter case."""

    def known(given: Any, keys: frozenset[str]) -> Any:
        if not isinstance(given, dict):
            return given
        renamed = {normalise(key): value for key, value in given.items()}
        if "author" in renamed and renamed.keys().isdisjoint(("authors", "text")):
            renamed["authors"] = renamed.pop("author")
        ignored.update(renamed.keys() - keys)
        return {key: value for key, value in renamed.items() if key in keys}

    values = known(json_items.parse(item, file, place), _KEYS)
    if isinstance(values, dict) and (authors := values.get("authors")) and not isinstance(authors, str):
        values["authors"] = [known(a, _PERSON_KEYS) for a in (authors if isinstance(authors, list) else [authors])]
    try:
        return msgspec.convert(values, _Object)
    except msgspec.ValidationError as error:
        raise fault(file, place, str(error).replace("`", ""), _ADVICE) from error


def _record(found: _Object) -> Record | str:
    if found.query is not None or found.snippet:
        return Page(
            _text(found.query) or "",
            _text(found.url) or "",
            _texts(found.names, commas=False),
            _texts(found.keywords),
            whole_number(found.rank),
            _text(found.title),
            _text(found.snippet),
            _text(found.text),
        )
    if found.text is not None and not (found.authors or found.abstract):
        return Post(
            _text(found.text) or "",
            _text(found.id),
            _text(found.title),
            _text(found.date),
            _text(found.topic),
        )
    if (found.name or found.family or found.sections) and not found.authors:
        return _profile(found)
    given = names.split_authors(found.authors) if isinstance(found.authors, str) else found.authors or ()
    located = found.volume or found.issue or found.pages
    return Publication(
        _text(found.title) or "",
        _text(found.id),
        _ids(found.ids, doi=found.doi) if found.ids or found.doi else (),
        _text(found.abstract),
        found.year if type(found.year) is int and 999 < found.year < 2100 else year_in(found.year),
        _text(found.date),
        _text(found.venue),
        tuple([author for entry in given if entry and (author := _author(entry)).name]),
        _texts(found.keywords) if found.keywords else (),
        _text(found.url),
        _texts(found.references, commas=False) if found.references else (),
        *((_text(found.volume), _text(found.issue), _text(found.pages)) if located else ()),
    )


def _author(person: _Person | str) -> Author:
    if isinstance(person, str):
        return Author(person.strip())
    own_id = _text(person.id)
    name = _text(person.name) or names.from_parts(person.family, person.given).name or own_id or ""
    ids = _ids(person.ids, orcid=person.orcid) if person.ids or person.orcid else ()
    places = person.affiliations or person.affiliation
    listed = () if not places else _texts([places] if isinstance(places, str) else places)
    return Author(name, own_id, ids, person.family or None, person.given or None, listed)


def _profile(person: _Person) -> Profile:
    who = _author(person)
    sections = [
        (normalise(entity), text)
        for entity, value in (person.sections or {}).items()
        if (text := "; ".join(_texts(value)) if isinstance(value, list) else _text(value))
    ]
    return Profile(who.name, who.id, who.ids, who.family, who.given, who.affiliations, tuple(sections))


def _text(value: Scalar) -> str | None:
    if isinstance(value, str):
        return value.strip() or None
    return None if value is None else cell_text(value)


def _texts(value: Texts, commas: bool = True) -> tuple[str, ...]:
    if isinstance(value, str):
        return split_list(value if commas else f"{value};")
    return names.distinct(map(_text, value or ()))


def _ids(written: list[str] | None, **others: str | None) -> tuple[str, ...]:
    found = filter(None, map(identifiers.canonical, written or ()))
    return tuple(sorted({*found, *identifiers.global_ids(**others)}))


def to_objects(records: Iterable[Record], reading: Reading) -> Iterator[dict[str, Any]]:
    """Native objects that read back as the same records. An owner's profile rides on the record after it."""
    owners = 0
    owner: dict[str, Any] = {}
    for record in records:
        written = msgspec.to_builtins(record)
        del written["type"]
        for author in written.get("authors", ()):
            if len(places := author.get("affiliations", ())) > 1:
                author["affiliation"] = "; ".join(places)
            elif places:
                (author["affiliation"],) = author.pop("affiliations")
        if isinstance(record, Publication):
            written.setdefault("authors", ())
        elif isinstance(record, Profile):
            written["sections"] = dict(record.sections)
            if owners < len(reading.owners) and record is reading.owners[owners]:
                owner, owners = {"owner": written}, owners + 1
                continue
        yield written | owner
        owner = {}
