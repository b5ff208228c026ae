"""Spellings of one text, made comparable."""

import re
import unicodedata

_ACCENTS = re.compile("[\u0300-\u036f]")
_WORDS = re.compile(r"[^\W_]+")


def fold(text: str) -> str:
    """Lower case, without accents or ligatures."""
    if text.isascii():
        return text.lower()
    return unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFKD", text))).lower()


def plain_words(text: str) -> str:
    """The folded words with one space between them, and no punctuation."""
    return " ".join(_WORDS.findall(fold(text)))


def entity_name(typed: str) -> str:
    """The id of an entity or a category, from its name as typed."""
    return plain_words(typed).replace(" ", "_")
