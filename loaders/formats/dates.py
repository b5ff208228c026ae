"""Dates in their many spellings, as ISO text that is as fine as the spelling."""

import calendar
import re
from datetime import UTC, date, datetime, timedelta
from functools import lru_cache

_MONTH_NAMES = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTHS = {name: number for number, name in enumerate(_MONTH_NAMES, 1)}
_YEAR_LAST = re.compile(r"(\d\d?)([/.-]) ?(\d\d?)\2 ?(?:\d{4}|\d\d)(?!\d)")
_YEAR_MONTH = re.compile(r"(\d{4})[/.-](\d\d?)")
_ZONES = {"EST": -5, "EDT": -4, "CST": -6, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7}
_ZONES |= {"CET": 1, "CEST": 2, "BST": 1, "JST": 9}
_EXCEL_EPOCH = datetime(1899, 12, 30)


class AmbiguousDateError(ValueError):
    """Day and month could be either way round."""


def from_parts(year: object, month: object = None, day: object = None) -> str | None:
    """The date, if more than the year is known. The month may be a name; a season is ignored."""
    name, days = str(month).strip().lower(), str(day).strip()
    number = int(name) if name.isdecimal() and len(name) < 3 else _MONTHS.get(name[:3], 0)
    if not (isinstance(year, int) and 1000 <= year <= 2999 and 1 <= number <= 12):
        return None
    if days.isdecimal() and len(days) < 3 and 1 <= int(days) <= calendar.monthrange(year, number)[1]:
        return f"{year}-{number:02}-{int(days):02}"
    return f"{year}-{number:02}"


@lru_cache(1 << 14)
def from_words(year: int | None, text: str) -> str | None:
    """The month and day in a database's `2019 Mar 5`, `MAR-APR` or `2019/03/05/`."""
    if not text or (year and re.search(r"\d{4}", text) and str(year) not in text):
        return None
    parts = re.findall(r"[A-Za-z]+|\d+", text.replace(str(year), " "))
    if _YEAR_LAST.match(text):
        day_first, ambiguous = order_of(text)
        return None if ambiguous else from_parts(year, *parts[:2][:: -1 if day_first else 1])
    if len(parts) > 1 and parts[0].isdecimal() and parts[1].isalpha():
        parts[:2] = parts[1], parts[0]
    return from_parts(year, *parts[:2])


@lru_cache(1 << 14)
def order_of(text: str) -> tuple[bool | None, bool]:
    """Whether the day comes first, if a day past the 12th shows it; and whether it could be either way."""
    if not (match := _YEAR_LAST.match(text)):
        return None, False
    first, second = int(match[1]), int(match[3])
    return (first > 12, False) if max(first, second) > 12 else (None, True)


@lru_cache(1 << 14)
def to_iso(text: str, day_first: bool | None = None) -> str:
    """Raises ValueError for what is no date. A time is given in UTC, and taken as UTC if it has no zone."""
    if re.fullmatch(r"\d{5}(?:[.,]\d+)?", text):
        days = float(text.replace(",", "."))
        return _written(_EXCEL_EPOCH + timedelta(seconds=round(days * 86400)))
    if re.fullmatch(r"\d{9,10}(?:\.\d+)?|\d{13}", text):
        return _written(datetime.fromtimestamp(int(text.partition(".")[0][:10]), UTC))
    if re.fullmatch(r"[12]\d{3}(?:\.0)?", text):
        return text[:4]
    if (match := _YEAR_MONTH.fullmatch(text)) and (month := from_parts(int(match[1]), match[2])):
        return month
    try:
        return _written(datetime.fromisoformat(text))
    except (ValueError, OverflowError):
        return _spelled_out(re.sub(r"[年月]", "-", text).replace("日", " "), day_first)


def _spelled_out(text: str, day_first: bool | None) -> str:
    from dateutil import parser

    if match := _YEAR_LAST.match(text):
        first, second = int(match[1]), int(match[3])
        if match[2] == "." or first > 12:  # dots are written only where the day comes first
            day_first = True
        elif day_first is None and first != second and second <= 12:
            raise AmbiguousDateError(text)
    zones = {name: hours * 3600 for name, hours in _ZONES.items()}
    try:
        # What the text leaves out is told by its following the default.
        one, other = (
            parser.parse(text[:100], default=default, dayfirst=bool(match and day_first), tzinfos=zones)
            for default in (datetime(2000, 1, 1), datetime(2004, 3, 2))
        )
        if one.year == other.year and one.year >= 1000:
            return _written(one)[: 4 if one.month != other.month else 7 if one.day != other.day else None]
    except ArithmeticError as error:
        raise ValueError(text) from error
    raise ValueError(text)


def _written(moment: datetime) -> str:
    utc = moment.astimezone(UTC) if moment.tzinfo else moment
    if (utc.hour, utc.minute, utc.second) == (0, 0, 0):
        return date.isoformat(utc)
    return utc.replace(tzinfo=None).isoformat(timespec="seconds")
