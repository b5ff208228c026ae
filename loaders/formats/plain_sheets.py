"""Sheets of publications, search results and posts that no vendor's layout claims."""

from collections.abc import Callable

from ckg.files.sheets import Row, Sheet
from ckg.loaders.formats import layouts, names
from ckg.loaders.formats.fields import (
    MISSING,
    abstract,
    affiliation,
    clean,
    split_list,
    whole_number,
    year_in,
)
from ckg.loaders.formats.identifiers import global_ids, ids_in_links
from ckg.loaders.formats.reading import Found, Reading
from ckg.loaders.records import Page, Post, Publication, Record

_FREE_TEXT = ("title", "text", "query", "id")  # where "None" or "NA" may be meant


def read_publications(sheet: Sheet, reading: Reading, wanted: frozenset[str]) -> Found:
    return _read(sheet, reading, layouts.PUBLICATIONS, _publication)


def read_pages(sheet: Sheet, reading: Reading, wanted: frozenset[str]) -> Found:
    return _read(sheet, reading, layouts.PAGES, _page)


def read_posts(sheet: Sheet, reading: Reading, wanted: frozenset[str]) -> Found:
    return _read(sheet, reading, layouts.POSTS, _post)


def _read(sheet: Sheet, reading: Reading, layout: layouts.Layout, build: Callable[[Row], Record]) -> Found:
    columns = layouts.pick(sheet.headers, layout)
    titled = zip(sheet.headers, sheet.titles, strict=True)
    if unused := [title for header, title in titled if header and header not in columns.values()]:
        listed = ", ".join(unused[:12]) + (f" and {len(unused) - 12} more" if len(unused) > 12 else "")
        reading.notes.append(f"columns that are not read: {listed}; --column HEADER=FIELD maps one")
    optional = [field for field in columns if field not in _FREE_TEXT]
    for line, row in sheet.picked(columns):
        for field in optional:
            if len(row[field]) <= 4 and row[field].lower() in MISSING:
                row[field] = ""
        yield sheet.place(line), build(row)


def _publication(row: Row) -> Publication:
    listed = names.split_authors(clean(row["authors"].replace("\n", ";")))
    places = [affiliation(place) for place in row["affiliations"].split(";")]
    if len(places) != len(listed):  # they do not line up: only a single one is certainly everybody's
        places = [places[0] if len(places) == 1 else ""] * len(listed)
    return Publication(
        title=clean(row["title"]),
        id=row["id"] or None,
        ids=ids_in_links(row["url"], global_ids(doi=row["doi"], pmid=row["pmid"], wos=row["wos"])),
        abstract=abstract(row["abstract"]),
        year=year_in(row["year"]),
        date=row["date"] or None,
        venue=clean(row["venue"]) or None,
        authors=tuple(
            names.from_printed(name, (), (place,), family_first=not name.isupper())
            for name, place in zip(listed, places, strict=True)
        ),
        keywords=split_list(row["keywords"]),
        url=row["url"] or None,
        references=split_list(row["references"] + ";"),
        volume=row["volume"] or None,
        issue=row["issue"] or None,
        pages=row["pages"] or None,
    )


def _page(row: Row) -> Page:
    return Page(
        query=row["query"],
        url=row["url"],
        names=split_list(row["names"] + ";"),
        keywords=split_list(row["keywords"]),
        rank=whole_number(row["rank"]),
        title=row["title"] or None,
        snippet=row["snippet"] or None,
        text=row["text"] or None,
    )


def _post(row: Row) -> Post:
    return Post(row["text"], row["id"] or None, row["title"] or None, row["date"] or None, row["topic"] or None)
