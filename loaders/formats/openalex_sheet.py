"""OpenAlex CSV, in its three layouts. A cell holds a list parted by bars."""

import re
from collections.abc import Mapping

from ckg.files.sheets import Sheet
from ckg.loaders.formats import layouts, names
from ckg.loaders.formats.fields import abstract, clean, split_list, year_in
from ckg.loaders.formats.identifiers import global_ids
from ckg.loaders.formats.openalex import known_date
from ckg.loaders.formats.reading import Found, Reading
from ckg.loaders.records import Author, Publication

_LAYOUT = {
    "id": "work_id ids_openalex",
    "title": "display_name",
    "doi": "ids_doi",
    "pmid": "ids_pmid pub_med_id pubmed_id",
    "abstract": "",
    "year": "publication_year",
    "date": "publication_date",
    "venue": "primary_location_source_display_name primary_location_display_name host_venue_display_name source",
    "authors": "authorships_author_display_name authorships_raw_author_name author_names author",
    "author_ids": "authorships_author_id",
    "orcids": "authorships_author_orcid author_orcids orcid",
    "institutions": "authorships_institutions_display_name author_institution_names institution",
    "authorships_institutions": "",
    "keywords": "keywords_display_name keyword",
    "volume": "biblio_volume",
    "issue": "biblio_issue",
    "pages": "biblio_first_page",
}
_DISPLAY_NAME = re.compile(r"""'display_name': (?:'([^']*)'|"([^"]*)")""")


def read(sheet: Sheet, reading: Reading, wanted: frozenset[str]) -> Found:
    for line, row in sheet.picked(layouts.pick(sheet.headers, _LAYOUT)):
        yield (
            sheet.place(line),
            Publication(
                title=clean(row["title"]),
                ids=global_ids(openalex=row["id"], doi=row["doi"], pmid=row["pmid"]),
                abstract=abstract(row["abstract"]),
                year=year_in(row["year"]),
                date=known_date(row["date"]),
                venue=clean(row["venue"]) or None,
                authors=_authors(row),
                keywords=split_list(row["keywords"] + "|"),
                url=row["doi"] if row["doi"].startswith("http") else row["id"] or None,
                volume=row["volume"] or None,
                issue=row["issue"] or None,
                pages=row["pages"] or None,
            ),
        )


def _authors(row: Mapping[str, str]) -> tuple[Author, ...]:
    listed = [name.strip() for name in clean(row["authors"]).split("|")]
    # A list that leaves out those who have no id cannot be matched to the names.
    ids, orcids = (
        items if len(items := row[column].split("|")) == len(listed) else [""] * len(listed)
        for column in ("author_ids", "orcids")
    )
    places = _shared_institutions(row, len(listed))
    return tuple(
        [
            names.from_printed(name, global_ids(openalex=id, orcid=orcid), places)
            for name, id, orcid in zip(listed, ids, orcids, strict=True)
            if name and name != "None"
        ]
    )


def _shared_institutions(row: Mapping[str, str], authors: int) -> list[str]:
    """Institutions do not line up with authors, so they count only where they must be everybody's."""
    listed = [one or other for one, other in _DISPLAY_NAME.findall(row["authorships_institutions"])]
    listed = listed or [place for place in row["institutions"].split("|") if place not in ("", "None")]
    return [place for place in dict.fromkeys(listed) if listed.count(place) >= authors]
