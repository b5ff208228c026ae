"""Scopus CSV, in the layouts before and after 2023."""

import re
from collections.abc import Mapping

from ckg.files.sheets import Sheet
from ckg.loaders.formats import layouts, names
from ckg.loaders.formats.bylines import Byline
from ckg.loaders.formats.fields import abstract, affiliation, clean, split_list, year_in
from ckg.loaders.formats.identifiers import global_ids, ids_in_links
from ckg.loaders.formats.reading import Found, Reading
from ckg.loaders.records import Author, Publication

_LAYOUT = {
    "authors": "",
    "author_full_names": "",
    "authors_id": "author_ids",
    "title": "titles document_title",
    "year": "",
    "source_title": "",
    "doi": "",
    "link": "",
    "affiliations": "",
    "authors_with_affiliations": "",
    "abstract": "",
    "author_keywords": "",
    "index_keywords": "indexed_keywords",
    "pubmed_id": "pub_med_id",
    "eid": "",
    "volume": "",
    "issue": "",
    "page_start": "",
}
_NUMBERED = re.compile(r" ?\((\d{6,})\)$")


def read(sheet: Sheet, reading: Reading, wanted: frozenset[str]) -> Found:
    _realign(sheet)
    for line, row in sheet.picked(layouts.pick(sheet.headers, _LAYOUT)):
        ids = global_ids(doi=row["doi"], pmid=row["pubmed_id"], scopus=row["eid"])
        yield (
            sheet.place(line),
            Publication(
                title=clean(row["title"]),
                ids=ids if row["eid"] else ids_in_links(row["link"], ids),
                abstract=abstract(row["abstract"]),
                year=year_in(row["year"]),
                venue=clean(row["source_title"]) or None,
                authors=_authors(row),
                keywords=split_list(f"{row['author_keywords']};{row['index_keywords']}"),
                url=row["link"] or None,
                volume=row["volume"] or None,
                issue=row["issue"] or None,
                pages=row["page_start"] or None,
            ),
        )


def _realign(sheet: Sheet) -> None:
    """Older exports give a row as many funding texts as it has, whatever the header says."""
    if "funding_text_1" not in sheet.headers or "eid" not in sheet.headers:
        return
    funding, eid = sheet.headers.index("funding_text_1"), sheet.headers.index("eid")
    for _, cells in sheet.lines:
        found = next((at for at in range(len(cells) - 1, funding, -1) if cells[at].startswith("2-s2.0-")), eid)
        cells[funding : funding + max(0, found - eid)] = [""] * (eid - found)


def _authors(row: Mapping[str, str]) -> tuple[Author, ...]:
    numbers = [number for number in map(str.strip, row["authors_id"].split(";")) if number]
    if row["author_full_names"]:
        parts = [_NUMBERED.split(name.strip()) for name in clean(row["author_full_names"]).split(";")]
        parts = [part for part in parts if names.is_somebody(part[0])]
        listed = [part[0] for part in parts]
        if any(len(part) > 1 for part in parts):
            numbers = [part[1] if len(part) > 1 else "" for part in parts]
    else:
        listed = names.split_authors(clean(row["authors"]))
    if len(numbers) != len(listed):
        numbers = [""] * len(listed)
    places = _places(listed, row)
    return tuple(
        [
            names.from_printed(name, (f"scopus:{number}",) if number.isdecimal() else (), places.get(index, ()), True)
            for index, (name, number) in enumerate(zip(listed, numbers, strict=True))
        ]
    )


def _places(listed: list[str], row: Mapping[str, str]) -> dict[int, list[str]]:
    """An entry is a name and addresses, all parted by commas; `Affiliations` tells them apart."""
    addresses = [address for address in map(str.strip, row["affiliations"].split(";")) if address]
    entries = row["authors_with_affiliations"].split("; ")
    if len(entries) > len(listed):  # an address has a semicolon
        starts = tuple(re.split("[ ,]", name)[0] for name in listed)
        entries = [entry for entry in entries if entry.startswith(starts)]
    if len(entries) != len(listed) or not row["authors_with_affiliations"]:
        byline = Byline(listed)
        byline.share(addresses)
        return byline.places
    tidy = {address: affiliation(address) for address in sorted(addresses, key=len, reverse=True)}
    return {index: _within(entry, tidy) for index, entry in enumerate(entries)}


def _within(entry: str, addresses: dict[str, str]) -> list[str]:
    if not addresses:
        name, *parts = entry.split(", ")
        return [affiliation(", ".join(parts if name.endswith(".") else parts[1:]))]
    found = []
    for address, tidy in addresses.items():  # longest first, since one may contain another
        if address in entry:
            found.append(tidy)
            entry = entry.replace(address, "")
    return found
