"""A printed name, in any of the usual orders, split into comparable words."""

import re
from typing import NamedTuple

from ckg.text.folding import fold
from ckg.text.names.lexicon import DEGREES, GENERATIONS, PARTICLES, TITLES, word_set

_PLAIN = re.compile(r"[A-Z][a-z]+(?:-[A-Za-z][a-z]+| [A-Z][a-z]+| [A-Z]\.)* [A-Z][a-z]+")
_NOT_PLAIN = TITLES | GENERATIONS | PARTICLES | {"phd"}
_SHORT_SURNAMES = word_set("LI WU XU LIU LEE KIM LIN SUN GUO GAO ZHU YU HU")
_ASIDE = re.compile(r'\([^()]*\)|\[[^\[\]]*\]|["“][^"“”]*["”]')
_BREAK = re.compile(r"[\s.,;:_/()\[\]\"“”*†‡·・\-‐-―]+")
_AFTER_INITIAL = re.compile(r"\.(?=\w\w)")
# Letters that Unicode does not decompose, and apostrophes.
_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "ß": "ss", "æ": "ae", "œ": "oe", "þ": "th"}
    | dict.fromkeys("'’‘`´ʼʻ{}\\\u200b\u00ad")
)


class Name(NamedTuple):
    given: tuple[str, ...]  # folded words; an initial is one letter
    family: tuple[str, ...]  # folded words, without particles such as "van"
    generation: str  # jr, sr, iii...
    display: str  # as printed, but given name first and without titles

    @property
    def words(self) -> tuple[str, ...]:
        return self.given + self.family

    @property
    def abbreviated(self) -> bool:
        """No given name is written out."""
        return all(len(word) == 1 for word in self.given)

    @property
    def key(self) -> str:
        """Equal for names that differ only in case, accents, hyphens, particles or the use of a comma."""
        return "".join(word if len(word) > 1 else word + "." for word in self.words) + self.generation


def parse(printed: str, family: str | None = None, given: str | None = None) -> Name:
    """Read "John A. Smith", "Smith, John A.", "Smith JA" or "SMITH John"; `family` and `given` overrule."""
    if not family and _PLAIN.fullmatch(printed):  # most names, at a tenth of the cost
        words = tuple(printed.lower().replace("-", " ").replace(".", "").split())
        if _NOT_PLAIN.isdisjoint(words):
            return Name(words[:-1], words[-1:], "", printed)
    text = f"{family}, {given}" if family and given else printed
    parts, generation = _parts(text)
    if not parts:
        return Name((), (printed.strip().lower() or "?",), "", printed.strip())
    firsts, lasts = (parts[1], parts[0]) if len(parts) > 1 else _split(parts[0])
    shouted = all(token.isupper() for token in lasts)
    firsts = [_spell_initials(token, shouted) for token in firsts]
    family_words = _words(lasts)
    return Name(
        _words(firsts[:1] + [token for token in firsts[1:] if token.lower() not in PARTICLES]),
        tuple(word for word in family_words if word not in PARTICLES) or family_words or (text.lower(),),
        _bare(generation),
        " ".join(_unshout(token) for token in firsts + lasts) + (f" {generation}" if generation else ""),
    )


def _parts(text: str) -> tuple[list[list[str]], str]:
    """The tokens between commas, without titles and degrees, and the "Jr." if there is one."""
    text = _AFTER_INITIAL.sub(". ", _ASIDE.sub(" ", text).strip() or text)
    parts: list[list[str]] = []
    generation = ""
    for part in text.split(","):
        tokens = [token for token in part.split() if not token.isdigit() and _BREAK.sub("", token)]
        seen = sum(map(len, parts))
        while len(tokens) > 1 and _bare(tokens[0]) in TITLES and not _is_initials(tokens[0]):
            del tokens[0]
        # "Smith JR" holds initials, and "van Dyke, MD" may; "John Smith, MD" does not.
        named = len(parts) > 1 or (seen > 1 and _bare(parts[0][0]) not in PARTICLES)
        if named and all(_bare(token) in DEGREES for token in tokens):
            continue
        if len(tokens) > 2 and _bare(tokens[-1]) == "phd":
            del tokens[-1]
        last = tokens[-1] if tokens else ""
        if _bare(last) in GENERATIONS and seen + len(tokens) > (2 if last.isupper() else 1):
            generation = tokens.pop()
        if tokens:
            parts.append(tokens)
    return parts, generation


def _split(tokens: list[str]) -> tuple[list[str], list[str]]:
    """The given and the family tokens of a name without a comma."""
    shouted = all(token.isupper() for token in tokens)
    cut = len(tokens)
    while cut > 1 and _is_initials(tokens[cut - 1], shouted):
        cut -= 1
    surname_in_capitals = cut == len(tokens) - 1 and tokens[-1] in _SHORT_SURNAMES  # Wei LI, but Smith JA
    if cut < len(tokens) and not surname_in_capitals and not _is_initials(tokens[0], shouted):
        return tokens[cut:], tokens[:cut]
    if not shouted and tokens[0].isupper() and not _is_initials(tokens[0]) and not tokens[-1].isupper():
        cut = next(place for place, token in enumerate(tokens) if not token.isupper())
        return tokens[cut:], tokens[:cut]
    cut = len(tokens) - 1
    while cut > 1 and _bare(tokens[cut - 1]) in PARTICLES:
        cut -= 1
    return tokens[:cut], tokens[cut:]


def _is_initials(token: str, shouted: bool = False) -> bool:
    """Among capitals, "ANN" and "BO" are names, and "JRR" and "JA" are not."""
    if not token.isupper():
        return False
    pieces = [piece for piece in _BREAK.split(token) if piece]
    if all(len(piece) == 1 for piece in pieces):
        return True
    if len(pieces) > 1 or len(pieces[0]) > 3:
        return False
    return not shouted or len(pieces[0]) == 2 or not set(fold(token)) & set("aeiouy")


def _spell_initials(token: str, shouted: bool) -> str:
    if token.isalpha() and _is_initials(token, shouted):
        return " ".join(f"{letter}." for letter in token)
    return token


def _unshout(token: str) -> str:
    return token.title() if token.isupper() else token


def _bare(token: str) -> str:
    return token.replace(".", "").lower()


def _words(tokens: list[str]) -> tuple[str, ...]:
    return tuple(_BREAK.sub(" ", fold(" ".join(tokens).lower().translate(_LETTERS))).split())
