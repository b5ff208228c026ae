"""PubMed's MEDLINE format (.nbib). An author's addresses and ORCID follow their name."""

import re

from ckg.loaders.formats import dates, names, tagged
from ckg.loaders.formats.fields import abstract, affiliation, clean, year_in
from ckg.loaders.formats.identifiers import global_ids
from ckg.loaders.formats.reading import Found, Reading
from ckg.loaders.records import Author, Publication

_SYNTAX = tagged.Syntax(
    field=re.compile(r"\n([A-Z]{2,4}) {0,2}- ?"),
    border=re.compile(r"\n(?=PMID-)"),
    signs=frozenset(("PMID", "TI")),
    closed=False,
)
_NOT_AUTHORS = frozenset(("CN", "FED", "ED", "FIR", "IR"))
_OF_PEOPLE = _NOT_AUTHORS | {"FAU", "AU", "AD", "AUID"}


def read(text: str, reading: Reading) -> Found:
    return tagged.read(text, _SYNTAX, _publication)


def _publication(fields: tagged.Fields) -> Publication:
    values = dict(reversed(fields))

    def first(tag: str) -> str:
        return clean(values.get(tag, ""))

    published = first("DP")
    year = year_in(published)
    dois = [value for tag, value in fields if tag in ("LID", "AID") and "[doi]" in value]
    terms = [
        value.partition("/")[0].lstrip("*") if tag == "MH" else value.lstrip("*")
        for tag, value in fields
        if tag in ("OT", "MH")
    ]
    pmid = first("PMID")
    return Publication(
        title=first("TI") or first("BTI") or first("TT"),
        ids=global_ids(pmid=pmid, doi="".join(dois[0].split()).partition("[doi]")[0] if dois else None),
        abstract=abstract(values.get("AB") or values.get("OAB")),
        year=year,
        date=dates.from_words(year, published),
        venue=first("JT") or first("TA") or (first("BTI") if "TI" in values else "") or None,
        authors=_authors([field for field in fields if field[0] in _OF_PEOPLE]),
        keywords=names.distinct(map(clean, terms)),
        url=f"https://pubmed.ncbi.nlm.nih.gov/{pmid}/" if pmid.isdecimal() else None,
        volume=first("VI") or None,
        issue=first("IP") or None,
        pages=first("PG") or None,
    )


def _authors(fields: tagged.Fields) -> tuple[Author, ...]:
    people: list[tuple[str, list[str], list[str]]] = []
    ids: list[str] = []
    places: list[str] = []  # older records give the first author's address before any name
    previous = ""
    for tag, value in fields:
        if tag == "AD":
            places.append(affiliation(value))
        elif tag == "AUID":
            ids += global_ids(orcid="".join(value.split())) if "ORCID" in value.upper() else ()
        elif tag in _NOT_AUTHORS:
            ids, places = [], []
        elif tag == "FAU" or previous != "FAU":
            if people or previous != "AD":
                ids, places = [], []
            people.append((clean(value), ids, places))
        previous = tag
    return tuple([names.from_printed(name, tuple(ids[:1]), places, True) for name, ids, places in people if name])
