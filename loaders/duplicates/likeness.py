"""Whether two records that share no id are one publication, by title, year and authors."""

import re
from collections.abc import Sequence
from functools import lru_cache

from rapidfuzz import fuzz
from rapidfuzz.distance import OSA

from ckg.loaders.records import Author, Publication
from ckg.text.folding import fold, plain_words

_NOT_A_LETTER = re.compile(r"[\W_]+")
_SUBTITLE = re.compile(r":|\[|[.?!] | [-–—] ")
_NUMBER = re.compile(r"\d+")
_NAME_WORD = re.compile(r"[^\W\d_]+")
_SMALL_WORDS = frozenset(("a", "an", "the", "and", "of", "on", "in", "for"))
_FILLER = re.compile(r"^an? |\b(?:the|and) ")
_SUFFIXES = frozenset(("jr", "sr", "ii", "iii", "iv"))
# Titles that name a kind of piece, which one author may write again and again.
_GENERIC = re.compile(
    r"(?:(?:a|an|the|and|of|on|in|to|for|from|s|this|special|issue|section|guest|editors?|editorials?|chief|"
    r"introduction|introductory|preface|foreword|prologue|epilogue|afterword|conclusions?|concluding|remarks|"
    r"overview|summary|abstracts?|reply|replies|response|respond|rejoinder|authors?|comments?|commentary|discussion|"
    r"letters?|correspondence|notes?|news|books?|reviews?|errat\w+|corrections?|corrigendum|retraction|obituary|"
    r"memoriam|messages?|welcome|chairs?|program|general|president|front|back|matter|index|contents|untitled|"
    r"announcements?|acknowledge?ments?|highlights|report|annual|\d+)(?: |$))+"
)
# A subtitle like these makes another piece of the same title.
_SEQUEL = re.compile(
    r"\b(?:part|reply|response|rejoinder|comments?|errat\w+|correction|corrigendum|retract\w+|addendum|"
    r"supplement\w*|dataset|revisited|update|vol|ii|iii|iv|\d+)\b"
)
_TELLING_LENGTH = 25  # letters; a shorter title proves little by itself
_LEAST_RATIO = 90
_MOST_AUTHORS_COMPARED = 30


@lru_cache(1 << 10)
def letters(title: str) -> str:
    return _NOT_A_LETTER.sub("", fold(title[:500]))


def worth_scoring(one: str, other: str) -> bool:
    """A quick test on the titles' `letters`."""
    return one.startswith(other) or other.startswith(one) or bool(fuzz.ratio(one, other, score_cutoff=_LEAST_RATIO))


def score(one: Publication, other: Publication) -> int:
    """0 for different publications; otherwise the higher, the surer."""
    if distinct(one, other):
        return 0
    people = _shared_authors(one.authors, other.authors)
    same_title, same_year = letters(one.title) == letters(other.title), one.year == other.year
    same_people = 0 < people == min(_MOST_AUTHORS_COMPARED, max(len(one.authors), len(other.authors)))
    venue = _same_venue(one.venue, other.venue)
    telling = _is_telling(one) and _is_telling(other)
    if _is_generic(one) or _is_generic(other):
        alike = same_title and same_year and same_people and venue is True
    elif not (one.authors and other.authors):
        alike = same_title and same_year and telling and venue is not False
    elif 2 * people <= min(_MOST_AUTHORS_COMPARED, len(one.authors), len(other.authors)):
        alike = False
    elif same_year:
        alike = same_title or (telling and _misspelt(one.title, other.title)) or (same_people and _cut(one, other))
    elif one.year and other.year:  # online in one year and in print the next, not a paper and its journal version
        alike = same_title and same_people and bool(telling or venue) and venue is not False
    else:
        alike = same_title and telling
    return bool(alike) * (1 + 4 * same_year + 4 * same_title + 2 * (venue is True) + same_people)


def distinct(one: Publication, other: Publication) -> bool:
    """Whether the records cannot be one publication, however alike their titles."""
    if one.year and other.year and abs(one.year - other.year) > 1:
        return True
    if one.authors and other.authors and not _shared_authors(one.authors, other.authors):
        return True
    if _differ(one.volume, other.volume) or _differ(one.issue, other.issue):
        return True
    if not (_is_generic(one) or _is_generic(other)):
        return _differ(one.pages, other.pages) and not (_is_telling(one) or _is_telling(other))
    if one.url and other.url and one.url != other.url and one.url.split("/")[:3] == other.url.split("/")[:3]:
        return True  # two pages of one site
    dates = sorted((one.date or "", other.date or ""), key=len)
    abstracts = one.abstract and other.abstract and fuzz.ratio(one.abstract[:200], other.abstract[:200]) < 70
    return _differ(one.pages, other.pages) or not dates[1].startswith(dates[0]) or bool(abstracts)


def unrelated(one: Publication, other: Publication) -> bool:
    """Whether an id that both carry must be a mistake: they share neither title nor author."""
    ours, theirs = plain_words(one.title), plain_words(other.title)
    if ours == theirs or not (one.authors and other.authors and ours and theirs):
        return False
    translated = (ours[0] < "\u0370") != (theirs[0] < "\u0370")
    return not (translated or fuzz.token_set_ratio(ours, theirs) >= 80 or _shared_authors(one.authors, other.authors))


def _is_generic(record: Publication) -> bool:
    return len(record.title) < 100 and bool(_GENERIC.fullmatch(plain_words(record.title)))


def _is_telling(record: Publication) -> bool:
    title = letters(record.title)
    return len(title) >= _TELLING_LENGTH or (len(title) >= 10 and title[0] >= "\u2e80")  # as in Chinese


def surname(author: Author) -> str:
    return _name(author.name, author.family, author.given)[0]


def same_author(one: Author, other: Author) -> bool:
    """A surname that the other name has too, and given names that begin alike. Enough within one paper."""
    ours, our_rest = _name(one.name, one.family, one.given)
    theirs, their_rest = _name(other.name, other.family, other.given)
    if ours == theirs or (min(len(ours), len(theirs)) > 5 and OSA.distance(ours, theirs) == 1):
        return not (our_rest and their_rest) or _begin_alike(our_rest, their_rest)
    if ours in their_rest and theirs in our_rest:
        return True
    return (
        (ours in their_rest or theirs in our_rest)
        and bool(our_rest and their_rest)
        and our_rest[0][0] == their_rest[0][0]
    )


def _begin_alike(ours: tuple[str, ...], theirs: tuple[str, ...]) -> bool:
    one, other = ours[0], theirs[0]
    if min(len(one), len(other)) > 1:
        return one[:2] == other[:2] or one in theirs or other in ours
    return one[0] == other[0] or one in theirs or other in ours


@lru_cache(1 << 16)
def _name(printed: str, family: str | None, given: str | None) -> tuple[str, tuple[str, ...]]:
    """The last word of the family name, and the other words from the first given name on."""
    if family is None and "," in printed:
        family, _, given = printed.partition(",")
    given = " ".join(given) if given and given.isupper() and len(given) <= 3 else given
    text = printed if family is None else f"{given or ''} {family}"
    words = [word for word in _NAME_WORD.findall(fold(text).replace("'", "").replace("’", "")) if word not in _SUFFIXES]
    return (words[-1], tuple(words[:-1])) if words else (printed, ())


def _shared_authors(ours: Sequence[Author], theirs: Sequence[Author]) -> int:
    short, long = sorted((ours, theirs), key=lambda authors: (len(authors), [a.name for a in authors]))
    # Most lists are in the same order, so the same place is tried first.
    return sum(
        same_author(one, long[at]) or any(same_author(one, other) for other in long)
        for at, one in enumerate(short[:_MOST_AUTHORS_COMPARED])
    )


def _differ(one: str | None, other: str | None) -> bool:
    ours, theirs = _NUMBER.search(one or ""), _NUMBER.search(other or "")
    return bool(ours and theirs and ours[0].lstrip("0") != theirs[0].lstrip("0"))


def _same_venue(one: str | None, other: str | None) -> bool | None:
    """Whether one name is the other, perhaps abbreviated; None if either is unknown."""
    if not (one and other):
        return None
    names = ([word for word in plain_words(name).split() if word not in _SMALL_WORDS] for name in (one, other))
    short, long = sorted(names, key=lambda words: (len("".join(words)), words))
    rest = iter(long)
    abbreviated = all(any(full.startswith(word) for full in rest) for word in short)
    return abbreviated or short == ["".join(word[0] for word in long)]


def _misspelt(one: str, other: str) -> bool:
    """At most two long words differ by a letter: not `Part I` and `Part II`, nor `men` and `women`."""
    ours, theirs = (_FILLER.sub("", plain_words(title)).split() for title in (one, other))
    if len(ours) != len(theirs):
        return False
    changed = [(word, its) for word, its in zip(ours, theirs, strict=True) if word != its]
    return len(changed) <= 2 and all(map(_is_slip, changed))


def _is_slip(pair: tuple[str, str]) -> bool:
    word, other = pair
    spelled = (word + other).isalpha() and min(len(word), len(other)) > 4
    return spelled and word[:3] == other[:3] and OSA.distance(word, other) == 1


def _cut(one: Publication, other: Publication) -> bool:
    """One database left out the subtitle, or added a translation."""
    short, long = sorted((one.title, other.title), key=len)
    main, *rest = _SUBTITLE.split(long, 1)
    whole = len(letters(main)) >= _TELLING_LENGTH and letters(main) == letters(short)
    return whole and not _SEQUEL.search(plain_words("".join(rest)))
