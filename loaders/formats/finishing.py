"""The checks that every record passes, whatever its format."""

from collections.abc import Iterator

from msgspec.structs import replace

from ckg.files.faults import Place, describe, fault
from ckg.files.text import LARGEST_RECORD, MIB
from ckg.loaders.formats import dates
from ckg.loaders.formats.fields import MISSING, year_in
from ckg.loaders.formats.reading import Found, Reading, Skip
from ckg.loaders.records import Page, Post, Profile, Publication, Record

LONGEST_NAME = 1000  # characters of an id or a name, which the database's indexes must hold


def finish(found: Found, reading: Reading) -> Iterator[Record]:
    """The usable records, with ISO dates. The others go to `reading.skipped`."""
    calendar = _Calendar(reading)
    waiting: list[tuple[Place, Record]] = []  # from the first date whose order only later ones can tell
    for place, given in found:
        record = given if isinstance(given, str) else _checked(given, reading.file, place)
        if isinstance(record, str):
            reading.skipped.append(Skip(describe(place), record))
        elif calendar.must_wait(record) or waiting:
            waiting.append((place, record))
        else:
            yield calendar.settled(record, place)
    for place, record in waiting:
        yield calendar.settled(record, place)
    if vague := calendar.vague:
        reading.notes.append(f"{len(vague)} dates give at most a year ({vague[0]}); write them as 2024-01-31")


def _checked(record: Record, file: str, place: Place) -> Record | str:
    checked: Record | str
    if isinstance(record, Publication):
        size, checked = len(record.title) + len(record.abstract or ""), _checked_publication(record)
    elif isinstance(record, Profile):
        size, checked = sum(len(text) for _, text in record.sections), _checked_profile(record)
    else:
        size = len(record.text or "") + len(record.title or "")
        checked = _checked_page(record) if isinstance(record, Page) else record if size else "no text"
    if size > LARGEST_RECORD:
        raise fault(file, place, f"the record is larger than the limit of {LARGEST_RECORD // MIB} MiB", "Shorten it.")
    if not isinstance(record, Page) and record.id and len(record.id) > LONGEST_NAME:
        return f"an id of more than {LONGEST_NAME:,} characters"
    return checked


def _checked_publication(record: Publication) -> Publication | str:
    if not (record.title or record.authors or record.abstract or record.ids):
        return "no title, abstract or authors"
    for author in record.authors:
        if len(author.name) > LONGEST_NAME or (author.id and len(author.id) > LONGEST_NAME):
            return f"an author's name or id has more than {LONGEST_NAME:,} characters"
    if record.url and "@" in record.url:
        from ckg.loaders.urls import without_credentials

        return replace(record, url=without_credentials(record.url))
    return record


def _checked_profile(profile: Profile) -> Profile | str:
    if not any(map(str.isalpha, profile.name)) or profile.name.lower() in ("null", "n/a", "#n/a"):
        return "no name"
    return profile if len(profile.name) <= LONGEST_NAME else f"a name of more than {LONGEST_NAME:,} characters"


def _checked_page(page: Page) -> Page | str:
    from ckg.loaders import urls

    if not page.query or not page.url:
        return "no URL" if page.query else "no query"
    if urls.canonical(page.url) is None:
        # It is not shown: what cannot be parsed cannot be cleared of a password.
        return "malformed URL"
    return replace(page, url=urls.without_credentials(page.url)) if "@" in page.url else page


class _Calendar:
    """One file's dates. Whether 01/02/2024 is in January can only be told from the others."""

    def __init__(self, reading: Reading) -> None:
        self.vague: list[str] = []
        self._file = reading.file
        self._orders: set[bool] = set()  # whether the day came first, in the dates that show it

    def must_wait(self, record: Record) -> bool:
        if not isinstance(record, Publication | Post) or not record.date:
            return False
        day_first, ambiguous = dates.order_of(record.date)
        if day_first is not None:
            self._orders.add(day_first)
        return ambiguous

    def settled(self, record: Record, place: Place) -> Record:
        if not isinstance(record, Publication | Post) or not (text := record.date):
            return record
        try:
            day_first = next(iter(self._orders)) if len(self._orders) == 1 else None
            date = None if text.lower() in MISSING else dates.to_iso(text, day_first)
        except ValueError as error:
            ambiguous = isinstance(error, dates.AmbiguousDateError)
            cause = f"{text[:40]!r} " + ("could be day/month or month/day" if ambiguous else "is not a date")
            if isinstance(record, Post):
                raise fault(self._file, place, cause, "Write dates as 2024-01-31.") from error
            self.vague.append(f"{describe(place)}: {cause}")
            date = None
        if isinstance(record, Post):
            return record if date == text else replace(record, date=date)
        if date == text and record.year and len(text) <= 10:
            return record
        return replace(record, year=record.year or year_in(date or text), date=date and date[:10])
