"""Staff sheets: a person a row, with the columns that are not private as profile sections."""

import re

from ckg.files.sheets import Row, Sheet
from ckg.loaders.formats import names
from ckg.loaders.formats.fields import MISSING, clean
from ckg.loaders.formats.identifiers import global_ids
from ckg.loaders.formats.layouts import NAME_PARTS, PEOPLE, pick
from ckg.loaders.formats.privacy import why_private, without_contacts
from ckg.loaders.formats.reading import Found, Reading
from ckg.loaders.records import Profile

# The first pattern that fits a header gives its entity; any other header is an entity itself.
_ENTITIES = {
    "bio": r"bio|biography|biosketch|about|about_me|overview|summary|profile|description",
    "interests": r"interests?|expertise|research|research_(areas?|topics?|focus|fields?)|"
    r"keywords|skills|special\w+",
    "projects": r"projects?|grants?",
    "education": r"education|degrees?|qualifications?|ph_?d|alma_mater",
    "teaching": r"courses?|classes|(?<!track_)teaching",
    "position": r"position|positions|title|role|rank|job|designation|occupation|appointments?",
    "publications": r"publications?|papers",
}
_ORGANIZATION = re.compile(
    r"(?:(?:primary|home|current|academic|research)_)?(?:department|dept|organi[sz]ation|org|affiliation|"
    r"institution|institute|university|school|faculty|college|division|unit|company|employer)s?(?:_name|_\d)?"
)


def read(sheet: Sheet, reading: Reading, wanted: frozenset[str]) -> Found:
    """`wanted` are the headers that the user asked for by name."""
    columns = pick(sheet.headers, {**PEOPLE, **NAME_PARTS})
    rows = list(sheet.rows())
    entities: dict[str, str] = {}
    left_out = []
    for header, title in dict(zip(sheet.headers, sheet.titles, strict=True)).items():
        values = [row[header] for row in rows if row[header].lower() not in MISSING]
        if header in columns.values() or not values:
            continue
        if header not in wanted and (reason := why_private(header, values)):
            left_out.append(f"{title or 'one with no header'} ({reason})")
        else:
            entities[header] = _entity(header)
    if left_out:
        where = f" of sheet {sheet.name}" if sheet.name else ""
        reading.notes.append(f"columns{where} left out: {', '.join(left_out)}; --column HEADER brings one in")
    for row in rows:
        yield sheet.place(row.line), _profile(row, columns, entities, wanted)


def _entity(header: str) -> str:
    fitting = (entity for entity, words in _ENTITIES.items() if re.search(rf"(?:^|_)(?:{words})(?:_|$)", header))
    return header if _ORGANIZATION.fullmatch(header) else next(fitting, header)


def _profile(row: Row, columns: dict[str, str], entities: dict[str, str], wanted: frozenset[str]) -> Profile:
    cells = Row({field: clean(row[header]) for field, header in columns.items()})
    family, given = cells["family"], " ".join(filter(None, (cells["given"], cells["middle"])))
    who = names.from_printed(cells["name"] or f"{given} {family}".strip())
    sections: dict[str, list[str]] = {}
    places: list[str] = []
    for header, entity in entities.items():
        text = row[header] if header in wanted else without_contacts(row[header])
        if text.lower() not in MISSING:
            sections.setdefault(entity, []).append(clean(text.replace("\n", "; ") if entity != "bio" else text))
            if _ORGANIZATION.fullmatch(header):
                places += map(clean, re.split(r"[;|\n]", text))
    return Profile(
        who.name,
        cells["id"] or None,
        global_ids(orcid=cells["orcid"], scopus=cells["scopus"], openalex=cells["openalex"]),
        *((family, given) if family and given else (who.family, who.given)),
        names.distinct(places),
        tuple((entity, "; ".join(texts)) for entity, texts in sorted(sections.items())),
    )
