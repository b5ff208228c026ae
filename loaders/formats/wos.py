"""Web of Science: plain text (.txt, .ciw), tab-delimited, and Excel."""

import re
from collections.abc import Mapping

from ckg.files.sheets import Sheet
from ckg.loaders.formats import dates, tagged
from ckg.loaders.formats.bylines import Byline
from ckg.loaders.formats.fields import abstract, affiliation, clean, split_list, year_in
from ckg.loaders.formats.identifiers import global_ids
from ckg.loaders.formats.reading import Found, Reading
from ckg.loaders.records import Publication

_SYNTAX = tagged.Syntax(
    field=re.compile(r"\n([A-Z][A-Z\d])(?: |(?=\n))"),
    border=re.compile(r"\nER *(?=\n|\Z)|\n(?=PT [A-Z])"),
    signs=frozenset(("PT", "TI", "AU")),
)
_EXCEL_HEADERS = {
    "AU": "authors",
    "AF": "author_full_names",
    "TI": "article_title",
    "SO": "source_title",
    "DE": "author_keywords",
    "ID": "keywords_plus",
    "AB": "abstract",
    "C1": "addresses",
    "RP": "reprint_addresses",
    "OI": "orcids",
    "PD": "publication_date",
    "PY": "publication_year",
    "EA": "early_access_date",
    "VL": "volume",
    "IS": "issue",
    "BP": "start_page",
    "DI": "doi",
    "PM": "pubmed_id",
    "UT": "ut_unique_wos_id",
}
_NAMED_ADDRESS = re.compile(r"\[([^\[\]]*)\]([^\[;]*)")
_REPRINT = re.compile(r"([^()]*?) ?\((?:reprint|corresponding) author\),([^;]*);?", re.I)


def read_plain(text: str, reading: Reading) -> Found:
    return tagged.read(text, _SYNTAX, _from_lines)


def read_sheet(sheet: Sheet, reading: Reading, wanted: frozenset[str]) -> Found:
    columns = {tag: tag.lower() if "ti" in sheet.headers else header for tag, header in _EXCEL_HEADERS.items()}
    for line, row in sheet.picked(columns):
        yield sheet.place(line), _publication(row)


def _from_lines(fields: tagged.Fields) -> Publication:
    values = dict(fields)
    for tag in values.keys() & {"AU", "AF", "C1"}:  # an item a line; other fields are wrapped
        values[tag] = values[tag].replace("\n", ";")
    return _publication({tag: values.get(tag, "") for tag in _EXCEL_HEADERS})


def _publication(row: Mapping[str, str]) -> Publication:
    byline = Byline(map(str.strip, clean(row["AF"].strip() or row["AU"]).split(";")))
    if named := _NAMED_ADDRESS.findall(addresses := clean(row["C1"])):
        for people, address in named:
            place = affiliation(address)
            for name in people.split(";"):
                byline.place(name.strip(), place)
    else:
        byline.share(addresses.split(";"))
        add_reprint_addresses(byline, row["RP"])
    byline.identify(row["OI"])
    year, number = year_in(row["PY"]) or year_in(row["EA"]), row["UT"].strip()
    return Publication(
        title=clean(row["TI"]),
        ids=global_ids(
            doi="".join(row["DI"].split()),
            pmid=number if number.startswith("MEDLINE:") else row["PM"],
            wos=number,
        ),
        abstract=abstract(row["AB"]),
        year=year,
        date=dates.from_words(year, row["PD"]),
        venue=clean(row["SO"]) or None,
        authors=byline.authors(),
        keywords=split_list(clean(f"{row['DE']};{row['ID'].lower()}")),
        volume=row["VL"].strip() or None,
        issue=row["IS"].strip() or None,
        pages=row["BP"].strip() or None,
    )


def add_reprint_addresses(byline: Byline, text: str) -> None:
    """`Curie, M (corresponding author), Sorbonne`: in older records, the only address with a name."""
    for entry in clean(text).split(".;"):
        if found := _REPRINT.match(entry):
            for name in found[1].split(";"):
                if (index := byline.find(name.strip())) is not None and index not in byline.places:
                    byline.places[index] = [affiliation(found[2])]
