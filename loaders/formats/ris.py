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
_SAME = {"A1": "AU", "LK": "UR"}
_OVID_ORCID = re.compile(r"; ORCID: https?://orcid\.org(?=/\d)")


def read(text: str, reading: Reading) -> Found:
    return tagged.read(text, _SYNTAX, _publication)


def _publication(fields: tagged.Fields) -> Publication:
    values: dict[str, list[str]] = {}
    for tag, value in fields:
        values.setdefault(_SAME.get(tag, tag), []).append(value)

    def first(*tags: str) -> str:
        for tag in tags:
            if tag in values and (text := clean(values[tag][0])):
                return text
        return ""

    def every(tag: str) -> list[str]:
        return values.get(tag, [])

    year = year_in(first("PY", "Y1", "DA"))
    links = " ".join(every("UR"))
    number = first("AN")
    in_pubmed = first("DB", "DP").lower() in ("pubmed", "nlm", "medline", "ovid medline(r)")
    ids = global_ids(
        doi=first("DO", "DI", "M3", "L3"),
        pmid=number if in_pubmed else first("C2") if first("DB") == "Scopus" else None,
        wos=number if number.startswith(("WOS:", "ISI:")) else None,
    )
    return Publication(
        title=first("TI", "T1", "CT", "BT", "ST"),
        ids=ids_in_links(f"{links} {first('L2')}", ids),
        abstract=abstract(" ".join(every("AB") or every("N2"))),
        year=year,
        date=dates.from_words(year, first("DA", "Y1", "PY")),
        venue=first("T2", "JF", "JO", "JA", "J1", "J2", "C3") or (first("BT") if first("TI", "T1") else "") or None,
        authors=_byline(every("AU"), every("AD"), first("AI")).authors(),
        keywords=split_list("\n".join(every("KW")) + "\n"),
        url=next(iter(links.split(None, 1)), None),
        volume=first("VL") or None,
        issue=first("IS") or None,
        pages=first("SP") or None,
    )


def _byline(authors: list[str], addresses: list[str], orcids: str) -> Byline:
    byline = Byline(map(str.strip, clean(";".join(authors).replace("\n", ";")).split(";")))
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
