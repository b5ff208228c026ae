"""Author lists and names, split only as far as the format tells their order."""

import re
from collections.abc import Iterable

from ckg.loaders.records import Author

_SUFFIX = re.compile(r"(?:Jr|Sr|II|III|IV|2nd|3rd|Ph\.?D|M\.?D)\.?")
_NOBODY = re.compile(r"\[?(?:others|et\.? al\.?|n/a|no author.*|\.\.\.|…)\]?,?", re.I)
_ET_AL = re.compile(r"[,;]? et\.? al\.?$")
_AND = re.compile(r",? (?:and|AND|&) ")
_FAMILY_THEN_GIVEN = re.compile(r"([^, ]+), ([^, ][^,]*)")
_FAMILY_THEN_INITIALS = re.compile(r"([^,. ]+) ((?:[A-Z]\.-?)+)")
_LIST_WITH_INITIALS = re.compile(r"(?:[^,.;|\n&]{2,} (?:\w\.-?)+(?:, |$))++")
_PARTICLES = frozenset(("van", "von", "der", "den", "de", "del", "della", "di", "da", "dos", "la", "le", "el", "al"))


def is_somebody(name: str) -> bool:
    return (name[:1].isalpha() or any(map(str.isalpha, name))) and not _NOBODY.fullmatch(name)


def from_parts(
    family: str | None, given: str | None, ids: tuple[str, ...] = (), affiliations: Iterable[str] = ()
) -> Author:
    if family and given:
        return Author(f"{family}, {given}", None, ids, family, given, distinct(affiliations))
    return Author(family or given or "", None, ids, None, None, distinct(affiliations))


def from_printed(
    name: str, ids: tuple[str, ...] = (), affiliations: Iterable[str] = (), family_first: bool = False
) -> Author:
    """`Curie, Marie` tells its parts; `Curie M.` does in a format that puts the family name first."""
    family, given = _parts(name, family_first)
    return Author(name, None, ids, family, given, distinct(affiliations))


def distinct(texts: Iterable[str | None]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, texts))) if texts else ()


def _parts(name: str, family_first: bool) -> tuple[str | None, str | None]:
    if usual := _FAMILY_THEN_GIVEN.fullmatch(name) or (family_first and _FAMILY_THEN_INITIALS.fullmatch(name)):
        return usual[1], usual[2]
    if not family_first and "," not in name:
        return None, None
    family, *rest = (part.strip() for part in name.split(","))
    if len(rest) > 1 or (rest and " " in family):
        rest = [part for part in rest if part and not _SUFFIX.fullmatch(part)]
    if family and len(rest) == 1 and rest[0]:
        return family, rest[0]
    if family_first and not rest:
        words = [word for word in family.split() if word not in ("Jr", "Jr.", "Sr", "Sr.", "2nd", "3rd")]
        cut = len(words)
        while cut > 1 and _is_initials(words[cut - 1]):
            cut -= 1
        if cut < len(words):
            return " ".join(words[:cut]), " ".join(words[cut:])
    return None, None


def _is_initials(word: str) -> bool:
    """J, JC, J.C., J.-P. or Yu.A."""
    if "." in word:
        return word[0].isupper() and all(len(part) <= 2 for part in re.split(r"[.\s-]+", word))
    return word.isupper() and len(word.replace("-", "")) <= 4


def split_authors(text: str) -> list[str]:
    """A typed list: parted by semicolons, bars or lines if it has them, otherwise by `and` and commas."""
    if _LIST_WITH_INITIALS.fullmatch(text) and " and " not in text:
        return text.removesuffix(", ").split(", ")
    text = _ET_AL.sub("", text.strip())
    if re.search(r"[;|\n]", text.rstrip("; ")):
        names = [re.sub(r"^(?:and|&) ", "", name.strip()) for name in re.split(r"[;|\n]", text)]
    else:
        names = [name for run in _AND.split(" ".join(text.rstrip("; ").split())) for name in _at_commas(run)]
    return [" ".join(name.split()) for name in names if is_somebody(name)]


def _at_commas(text: str) -> list[str]:
    """Commas part either people (`Ada Byron, Curie M`) or the halves of names (`Byron, Ada, Curie, M.`)."""
    pieces: list[str] = []
    for piece in filter(None, map(str.strip, text.split(","))):
        if pieces and _SUFFIX.fullmatch(piece) and (piece[0] in "JS" or " " in pieces[-1]):
            pieces[-1] += f", {piece}"
        else:
            pieces.append(piece)
    halves = [_is_half(piece.split(",")[0]) for piece in pieces]
    pairs = zip(halves[::2], halves[1::2], strict=False)
    # A name in Chinese, Japanese or Korean is whole in one word.
    if len(pieces) % 2 == 0 and all(map(any, pairs)) and text[:1] < "\u2e80":
        return [f"{family}, {given}" for family, given in zip(pieces[::2], pieces[1::2], strict=True)]
    names: list[str] = []
    for piece in pieces:
        if names and all(map(_is_initials, piece.split())):
            names[-1] += f", {piece}"
        else:
            names.append(piece)
    return names


def _is_half(piece: str) -> bool:
    words = piece.split()
    if all(_is_initials(word) for word in words) and ("." in piece or len(words) == 1):
        return True
    return all(word.lower() in _PARTICLES for word in words[:-1]) and (len(words) == 1 or piece[0].islower())
