"""BibTeX and BibLaTeX, with the fields that DBLP, Zotero, Scopus and Web of Science add."""

import re

from ckg.loaders.formats import dates, latex, names
from ckg.loaders.formats.bibtex_entries import Entry, entries
from ckg.loaders.formats.bylines import Byline
from ckg.loaders.formats.fields import abstract, affiliation, clean, split_list, year_in
from ckg.loaders.formats.identifiers import global_ids, ids_in_links
from ckg.loaders.formats.reading import Found, Reading
from ckg.loaders.formats.wos import add_reprint_addresses
from ckg.loaders.records import Author, Publication

_AND_OR_BRACE = re.compile(r"(?<=[\s}])and(?=[\s{])|\\.|[{}]", re.I)
_NAME_PART = re.compile(r"\b(family|given|prefix)=([^,]*)")
_MARKS = str.maketrans("", "", "\\{}")


def read(text: str, reading: Reading) -> Found:
    for line, entry in entries(text, reading.file):
        yield line, entry if isinstance(entry, str) else _publication(entry)


def _publication(entry: Entry) -> Publication:
    fields = entry.fields

    def text(*keys: str) -> str:
        for key in keys:
            if key in fields and (value := _text(fields[key])):
                return value
        return ""

    def verbatim(key: str) -> str:
        return fields[key].translate(_MARKS).strip() if key in fields else ""

    year = year_in(text("year", "date", "earlyaccessdate"))
    url = verbatim("url")
    number = verbatim("unique-id") or verbatim("ut") or entry.key
    ids = global_ids(
        doi=verbatim("doi"),
        pmid=verbatim("pmid") or verbatim("pubmed_id") or (verbatim("eprinttype") == "pubmed" and verbatim("eprint")),
        wos=number.startswith(("WOS:", "ISI:")) and number,
        dblp=entry.key.startswith("DBLP:") and entry.key,
    )
    keywords = [text(key) for key in ("author_keywords", "keywords", "keyword") if key in fields]
    return Publication(
        title=": ".join(filter(None, (text("title"), text("subtitle")))),
        ids=ids_in_links(f"{url} {verbatim('biburl')} {verbatim('ee')}", ids),
        abstract=abstract(latex.to_text(fields.get("abstract", ""))),
        year=year,
        date=dates.from_words(year, verbatim("date") or f"{text('month')} {text('day')}".strip()),
        venue=text("journal", "journaltitle", "booktitle", "eventtitle") or None,
        authors=_authors(fields),
        keywords=names.distinct(
            [word for listed in (*keywords, text("keywords-plus").lower()) for word in split_list(listed)]
        ),
        url=url or None,
        volume=verbatim("volume") or None,
        issue=verbatim("number") or verbatim("issue") or None,
        pages=verbatim("pages") or None,
    )


def _text(value: str) -> str:
    return clean(latex.to_text(value))


def _authors(fields: dict[str, str]) -> tuple[Author, ...]:
    byline = Byline(map(_name, _split_at_and(fields.get("author") or fields.get("authors", ""))), False)
    if "unique-id" in fields:
        _add_named_addresses(byline, fields.get("affiliation", ""))
        byline.identify(latex.to_text(fields.get("orcid-numbers", "")).replace("\n", ";"))
    elif addresses := fields.get("affiliation") or fields.get("affiliations"):
        byline.share(_text(addresses).split(";"))
    return byline.authors()


def _split_at_and(value: str) -> list[str]:
    """An `and` inside braces belongs to the name, as in {Barnes and Noble}."""
    found, start, depth = [], 0, 0
    for mark in _AND_OR_BRACE.finditer(value):
        depth += (mark[0] == "{") - (mark[0] == "}")
        if depth <= 0 and len(mark[0]) == 3:
            found.append(value[start : mark.start()])
            start = mark.end()
    return [*found, value[start:]]


def _name(value: str) -> str:
    name = _text(value).strip(", ")
    if "=" in name and (parts := dict(_NAME_PART.findall(name))):  # BibLaTeX's extended form
        family = f"{parts.get('prefix', '')} {parts.get('family', '')}"
        return names.from_parts(clean(family), clean(parts.get("given"))).name
    return name


def _add_named_addresses(byline: Byline, value: str) -> None:
    """Web of Science gives a line for each address, which begins `Curie, Marie; Curie, Pierre, `."""
    unnamed, reprints = [], []
    for line in filter(None, map(_text, value.split("\n"))):
        *people, rest = line.split("; ")
        last = ", ".join(rest.split(", ")[:2])
        last = next((name for name in byline.names if rest.startswith(f"{name}, ")), last)
        if " author)" in line.lower():
            reprints.append(line)
        elif byline.find(last) is None:
            unnamed.append(line)
        else:
            for name in (*people, last):
                byline.place(name, affiliation(rest.removeprefix(last)))
    if not byline.places:
        byline.share(unnamed)
    for line in reprints:
        add_reprint_addresses(byline, line)
