"""Could two printed names be one person?"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import lru_cache

from rapidfuzz.distance import OSA

from ckg.text.names.lexicon import EAST_ASIAN, NICKNAMES, is_romanized, is_syllable
from ckg.text.names.parsing import Name, parse

Words = tuple[str, ...]

_UMLAUT = re.compile(r"(?<=[aou])e|(?<=o)h(?![aeiouy])")
# Ways to romanize one sound: Chih and Chi, Lung and Long, Myoung and Myung, Huei and Hui, Yen and Yan.
_ROMANIZED = (
    ("ih", "i"),
    ("oung", "ung"),
    ("ung", "ong"),
    ("uei", "ui"),
    ("ien", "ian"),
    ("yen", "yan"),
    ("uen", "uan"),
)
_MOST_COMPARED = 1000
_MOST_WORDS = 8  # a longer "name" is a consortium or a whole author list, and only equals itself


class Fit(IntEnum):
    NONE = 0
    LOOSE = 1  # a nickname, a slip, another order or a dropped surname
    SHORTER = 2  # initials, or a middle name left out
    SAME = 3


def could_be_same(a: str, b: str) -> bool:
    return fit(parse(a), parse(b)) > Fit.NONE


def block_key(name: Name) -> str:
    """Last surname and first initial: shared by most spellings of a name."""
    return f"{_plain(name.family[-1])} {name.given[0][0] if name.given else ''}"


def block_keys(name: Name) -> set[str]:
    """Names that fit share one of these, unless a surname is misspelt. Use them to index many names."""
    return {block_key(name), name.key, *(f"{family} {given[0]}" for family, given in _readings(name))}


def fitting_pairs(names: Sequence[Name]) -> Iterator[tuple[int, int, Fit]]:
    """The pairs that fit, found without comparing all: written-out given names must start alike."""
    index: defaultdict[tuple[str, str], list[tuple[str, int]]] = defaultdict(list)
    for number, name in enumerate(names):
        for family, given in _readings(name):
            start = _east_asian_start(given) if family in EAST_ASIAN else given[:3]
            index[family, given[0]].append((start, number))
    pairs = set()
    for entries in (entries for entries in index.values() if len(entries) > 1):
        entries.sort()
        for place, (start, a) in enumerate(entries[:-1]):
            for later in range(place + 1, min(len(entries), place + _MOST_COMPARED)):
                other, b = entries[later]
                if not other.startswith(start):
                    break
                pairs.add((a, b) if a < b else (b, a))
    for a, b in sorted(pairs):
        if a != b and (found := fit(names[a], names[b])):
            yield a, b, found


@lru_cache(1 << 16)
def _east_asian_start(given: str) -> str:
    """Xi is no short form of Xiaoyan, so a space ends it."""
    return _pinyin(given) + " " if len(given) > 1 and is_romanized(given) else given[:3]


def _readings(name: Name) -> list[tuple[str, str]]:
    """Each surname and given name under which a person of this name might be listed."""
    words = name.words[:_MOST_WORDS]
    first = words[0]
    found = [(_plain(word), first) for word in words[1:] if len(word) > 1]
    if first in NICKNAMES:
        found += [(family, NICKNAMES[first]) for family, _ in found]
    if len(words) > 2 and len(words[1]) > 1:
        found.append((_plain(words[-1]), words[1]))
    if len(words) > 1 and len(first) > 1 and len(words[1]) > 1 and (len(words) > 2 or first < words[1]):
        found.append((_plain(first), words[1]))  # surname first; one of two orders suffices
    return found


def fit(a: Name, b: Name) -> Fit:
    """How well two names agree. It is symmetric, but not transitive: J. Smith fits both John and Jane."""
    x, y = a.words, b.words
    if "".join(x) == "".join(y) and a.key == b.key:  # the first test is the quick one
        return Fit.SAME
    if a.generation and b.generation and a.generation != b.generation:
        return Fit.NONE
    if not (a.given and b.given) or max(len(x), len(y)) > _MOST_WORDS:
        return Fit.NONE
    strict = x[-1] in EAST_ASIAN and y[-1] in EAST_ASIAN
    if strict and (_lacks_a_syllable(a, b) or _lacks_a_syllable(b, a)):
        return Fit.NONE
    found = max(_within(a, b, strict), _within(b, a, strict))
    if not found and not (a.abbreviated or b.abbreviated) and (_reordered(x, y) or _reordered(y, x)):
        return Fit.LOOSE
    return found


def _within(short: Name, long: Name, strict: bool) -> Fit:
    """The fit if `long` holds every word of `short`, in order."""
    best = Fit.NONE
    words = long.words
    for end in range(len(words), 1, -1):
        surname = _surname_fit(short.family[-1], words[end - 1], short.given[0] == words[0])
        if surname and end < len(words):  # Gloria Corpas for Gloria Corpas Pastor, but not J. Paul for John Paul Smith
            middle = end <= len(long.given)
            surname = min(surname, Fit.NONE if middle and short.abbreviated else Fit.LOOSE)
        if surname:
            given = _given_fit(short.words[:-1], words[: end - 1], strict)
            if not given and end < len(words):  # Ivan V. Meza for Ivan Meza-Ruiz
                given = Fit.LOOSE if words[: end - 1] == short.given[:1] else Fit.NONE
            best = max(best, min(surname, given))
    return min(best, Fit.SHORTER)


def _surname_fit(a: str, b: str, same_given: bool) -> Fit:
    if a == b:
        return Fit.SAME
    if a in EAST_ASIAN and b in EAST_ASIAN:
        return Fit.NONE
    if _plain(a) == _plain(b):
        return Fit.SHORTER
    if not same_given:
        return Fit.NONE
    shorter, longer = sorted((a, b), key=len)
    joined = len(shorter) > 3 and (longer.startswith(shorter) or longer.endswith(shorter))
    return Fit.LOOSE if joined or _slip(a, b, 4) else Fit.NONE


def _given_fit(short: Words, long: Words, strict: bool) -> Fit:
    if "".join(short) == "".join(long):
        return Fit.SAME
    best = min(_word_fit(short[0], long[0], strict), _rest_fit(short[1:], long[1:], strict))
    if best:
        return best
    if len(long) > 1 and short[0] == long[0] + long[1]:  # Jungyun for Jung Yun K.
        return _rest_fit(short[1:], long[2:], strict)
    if len(short) == 2 and len(long) == 1 and _are_syllable_initials(short, long[0]) and strict:
        return Fit.SHORTER
    if len(short[0]) > 1 and short[0] in long[1:]:  # known by a middle name
        return min(Fit.LOOSE, _rest_fit(short[1:], long[long.index(short[0], 1) + 1 :], strict))
    return Fit.NONE


def _lacks_a_syllable(short: Name, long: Name) -> bool:
    """Yan Wu is not Yan-Chen Wu or Yan Chen Wu."""
    return len(short.given) == 1 and len(long.given) == 2 and all(map(is_syllable, short.given + long.given))


def _are_syllable_initials(initials: Words, word: str) -> bool:
    """X. M. for Xiaoming."""
    return initials[0] == word[0] and len(initials[1]) == 1 and initials[1] in word[2:-1] + word[1:2]


def _rest_fit(short: Words, long: Words, strict: bool) -> Fit:
    worst = Fit.SAME
    remaining = iter(long)
    for word in short:
        fits = (_word_fit(word, other, strict) for other in remaining)
        worst = min(worst, next(filter(None, fits), Fit.NONE))
    return worst


def _word_fit(a: str, b: str, strict: bool) -> Fit:
    if a == b:
        return Fit.SAME
    shorter, longer = (a, b) if len(a) <= len(b) else (b, a)
    if len(shorter) == 1:
        return Fit.SHORTER if longer[0] == shorter else Fit.NONE
    if NICKNAMES.get(a, a) == NICKNAMES.get(b, b):
        return Fit.LOOSE
    if a[0] != b[0]:
        return Fit.NONE
    if strict and is_romanized(a) and is_romanized(b):
        return Fit.LOOSE if _pinyin(a) == _pinyin(b) else Fit.NONE
    if _plain(a) == _plain(b):
        return Fit.SHORTER
    if longer in (shorter + "a", shorter[:-1] + "a"):  # Daniel and Daniela, Mario and Maria
        return Fit.NONE
    return Fit.LOOSE if longer.startswith(shorter) or _slip(a, b, 4) else Fit.NONE


def _slip(a: str, b: str, shortest: int) -> bool:
    length = max(len(a), len(b))
    return length > shortest and OSA.distance(a, b, score_cutoff=2) <= (2 if length > 8 else 1)


def _reordered(x: Words, y: Words) -> bool:
    """Nguyen Viet Cuong for Viet Cuong Nguyen."""
    return sorted(x) == sorted(y) or "".join(x[1:] + x[:1]) == "".join(y)


@lru_cache(1 << 17)
def _plain(word: str) -> str:
    """Müller is also written Mueller, and Itō Itoh."""
    return _UMLAUT.sub("", word) if len(word) > 3 and word not in EAST_ASIAN else word


def _pinyin(word: str) -> str:
    for other, usual in _ROMANIZED:
        word = word.replace(other, usual)
    return word
