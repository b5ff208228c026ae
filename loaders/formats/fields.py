"""Values that every format needs tidied: text, lists and years."""

import html
import re
import unicodedata
from functools import lru_cache

_TAG = re.compile(
    r"</?(?:(?:jats|mml|xhtml):[\w-]+|(?:i|b|u|em|strong|su[bp]|inf|scp|sc|tt|span|italic|bold|p|br|div|h\d|ul|li))(?:\s+[\w:-]+=[^<>]{0,300})?\s?/?>",
    re.I,
)
_BLOCK = re.compile(r"</(?:jats:)?(?:p|title|div|h\d|li)>|<br\s?/?>", re.I)
_ENTITY = re.compile(r"&#?\w{1,20};")
_YEAR = re.compile(r"(?<!\d)(?:1[0-9]|20)\d\d(?!\d)")
_GROUPED_YEAR = re.compile(r"([12])[,.' \u00a0\u202f’](\d{3})(?:[.,]0+)?")
EMAIL = re.compile(r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+")
_CONTACT = re.compile(rf"(?:(?:Electronic address|E-?mail):\s*)?{EMAIL.pattern}\.?", re.I)
MISSING = frozenset(("", "null", "none", "nan", "n/a", "na", "#n/a", "-", "--", "—", "–", "?", "\\n", "tbd"))
_NO_ABSTRACT = MISSING | {"no abstract available", "no abstract", "abstract not available"}


def clean(value: object) -> str:
    """One line of text, without the HTML tags and entities that databases leave in."""
    text = value if isinstance(value, str) else "" if value is None else str(value)
    if "&" in text:
        text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    if "<" in text:
        text = _TAG.sub("", _BLOCK.sub(" ", text))
    if "  " in text or not text.isprintable():
        text = " ".join(text.split())
    return text.strip() if text.isascii() else unicodedata.normalize("NFC", text).strip()


def abstract(value: object) -> str | None:
    text = clean(value)
    return None if len(text) < 30 and text.lower().strip("[].") in _NO_ABSTRACT else text


@lru_cache(1 << 12)  # co-authors share them
def affiliation(value: str | None) -> str:
    """An address without the e-mail address that often ends it."""
    text = clean(value)
    return (_CONTACT.sub("", text) if "@" in text else text).strip(" .,;")


def split_list(text: str) -> tuple[str, ...]:
    """Items parted by semicolons, bars or lines if there are any, otherwise by commas."""
    if not text:
        return ()
    items = re.split(r"[;|\n]", text) if ";" in text or "|" in text or "\n" in text else text.split(",")
    return tuple(dict.fromkeys(filter(None, map(str.strip, items))))


def year_in(value: object) -> int | None:
    text = str(value).strip()
    if len(text) == 4 and "1000" <= text < "2100" and text.isdecimal():
        return int(text)
    if grouped := _GROUPED_YEAR.fullmatch(text):  # a spreadsheet's 2,020
        text = grouped[1] + grouped[2]
    return int(match[0]) if (match := _YEAR.search(text)) else None


def whole_number(value: object) -> int | None:
    match = re.fullmatch(r"#?\+?(\d{1,9})(?:[.,]0*)?", str(value).strip())
    return int(match[1]) if match else None
