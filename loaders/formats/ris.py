"""RIS, as Scopus, Ovid, Embase, EndNote, Zotero and screening tools write it."""

import re

from ckg.loaders.formats import dates, tagged
from ckg.loaders.formats.bylines import Byline
from ckg.loaders.formats.fields import abstract, affiliation, clean, split_list, year_in
from ckg.loaders.formats.identifiers import global_ids, ids_in_links
from ckg.loaders.formats.reading import Found, Reading
from ckg.loaders.records import Publication

_SYNTAX = tagged.Syntax(
    field=re.compile(r"\n([A-Z][A-Z\d]) {1,2}[-–](?: |(?=\n))"),
    border=re.compile(r"\nER {1,2}[-–]|\nER *(?=\n|\Z)|\n(?=TY {1,2}- )"),
    signs=frozenset(("TY", "TI", "T1", "AU", "A1")),
)
_OVID_ORCID = re.compile(r"; ORCID: https?://orcid\.org(?=/\d)")


def read(text: str, reading: Reading) -> Found:
    return tagged.read(text, _SYNTAX, _publication)


def _publication(fields: tagged.Fields) -> Publication:
    values = dict(reversed(fields))

    def first(*tags: str) -> str:
        for tag in tags:
            if tag in values and (text := clean(values[tag])):
                return text
        return ""

    def every(*tags: str) -> list[str]:
        return (
            [value for tag, value in fields if tag in tags] if tags[0] in values or tags[-1] in values else []
        )

    year = year_in(first("PY", "Y1", "DA"))
    links = " ".join(every("UR", "LK"))
    number = first("AN")
    in_pubmed = first("DB", "DP").lower() in ("pubmed", "nlm", "medline", "ovid medline(r)")
    ids = global_ids(
        doi=first("DO", "DI", "M3", "L3"),
        pmid=number if in_pubmed else first("C2") if first("DB") == "Scopus" else None,
        wos=number if number.startswith(("WOS:", "ISI:")) else None,
    )
    return Publication(
        title=first("TI", "T1", "CT", "BT", "ST"),
        ids=ids_in_links(links, ids),
        abstract=abstract(" ".join(every("AB") or every("N2"))),
        year=year,
        date=dates.from_words(year, first("DA", "Y1", "PY")),
        venue=first("T2", "JF", "JO", "JA", "J1", "J2", "C3")
        or (first("BT") if first("TI", "T1") else "")
        or None,
        authors=_byline(every("AU", "A1"), every("AD"), first("AI")).authors(),
        keywords=split_list("\n".join(every("KW")) + "\n"),
        url=next(iter(links.split(None, 1)), None),
        volume=first("VL") or None,
        issue=first("IS") or None,
        pages=first("SP") or None,
    )


def _byline(authors: list[str], addresses: list[str], orcids: str) -> Byline:
    byline = Byline(map(str.strip, re.split(r"[;\n]", "\n".join(map(_lines, authors)))))
    unnamed = []
    for address in "\n".join(addresses).split("\n"):
        name, colon, rest = address.partition(": ")  # Ovid says whose address it is
        if colon and byline.find(name) is not None:
            byline.place(name, affiliation(rest))
        elif "@" not in address or byline.find(affiliation(address)) is None:
            unnamed.append(address)
    if not byline.places:
        byline.share(unnamed)
    if orcids:
        byline.identify(re.sub(r"(?<=[\dX]), |ORCID: \S{,24}org/", ";", _OVID_ORCID.sub("", orcids)))
    return byline


def _lines(value: str) -> str:
    return "\n".join(map(clean, value.split("\n"))) if "\n" in value else clean(value)
