"""The checks that every record passes, whatever its format."""

from msgspec.structs import replace

from ckg.loaders.formats import dates
from ckg.loaders.formats.fields import MISSING, year_in
from ckg.loaders.formats.reading import Found, Place, Reading, Skip, describe, fault
from ckg.loaders.records import Page, Post, Profile, Publication, Record


def collect(found: Found, reading: Reading) -> Reading:
    records = reading.records
    spelled: list[tuple[int, Place, Publication | Post]] = []  # with dates that are not ISO yet
    for place, given in found:
        record = given if isinstance(given, str) else _checked(given)
        if isinstance(record, str):
            reading.skipped.append(Skip(describe(place), record))
            continue
        if isinstance(record, Publication | Post) and record.date:
            if not dates.is_plain(record.date):
                spelled.append((len(records), place, record))
            elif isinstance(record, Publication) and not record.year:
                record = replace(record, year=int(record.date[:4]))
        records.append(record)
    _settle_dates(spelled, reading)
    return reading


def _checked(record: Record) -> Record | str:
    if isinstance(record, Publication):
        usable = record.title or record.authors or record.abstract or record.ids
        return record if usable else "no title, abstract or authors"
    if isinstance(record, Profile):
        return (
            record
            if any(map(str.isalpha, record.name)) and record.name.lower() not in ("null", "n/a")
            else "no name"
        )
    if isinstance(record, Page):
        return _checked_page(record)
    return record if record.text or record.title else "no text"


def _checked_page(page: Page) -> Page | str:
    if not page.query or not page.url:
        return "no URL" if page.query else "no query"
    return page


def _settle_dates(spelled: list[tuple[int, Place, Publication | Post]], reading: Reading) -> None:
    """Whether 01/02/2024 is in January can only be told from the file's other dates."""
    day_first = dates.day_comes_first(str(record.date) for _, _, record in spelled)
    vague = []
    for index, place, record in spelled:
        text = str(record.date)
        try:
            date = None if text.lower() in MISSING else dates.to_iso(text, day_first)
        except ValueError as error:
            ambiguous = isinstance(error, dates.AmbiguousDateError)
            cause = f"{text[:40]!r} " + ("could be day/month or month/day" if ambiguous else "is not a date")
            if isinstance(record, Post):
                raise fault(reading.file, place, cause, "Write dates as 2024-01-31.") from error
            vague.append(f"{describe(place)}: {cause}")
            date = None
        if isinstance(record, Publication):
            record = replace(record, year=record.year or year_in(date or text))
            date = date and date[:10]
        reading.records[index] = replace(record, date=date)
    if vague:
        reading.notes.append(f"{len(vague)} dates give at most a year ({vague[0]}); write them as 2024-01-31")
