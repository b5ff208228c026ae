"""One record from the records of one publication. Each field is chosen by its values alone."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from msgspec.structs import replace

from ckg.loaders.duplicates.likeness import letters, same_author
from ckg.loaders.records import Author, Publication

Value = TypeVar("Value", str, int)
Placed = tuple[tuple[Publication, tuple[int, ...]], ...]
_LONGEST_SEARCHED = 200  # authors; longer lists are in the same order everywhere


def combine(copies: Sequence[Publication]) -> tuple[Publication, Placed]:
    """`copies` come in a fixed order. Also gives where each copy's authors stand in the result."""
    if len(copies) == 1:
        return copies[0], ()
    authors, placed = _authors(copies)
    year = _best([copy.year for copy in copies], lambda year: year)
    keywords = {word.lower(): word for copy in reversed(copies) for word in copy.keywords}
    record = Publication(
        title=max((copy.title for copy in copies), key=_fullness),
        id=next((copy.id for copy in copies if copy.id), None),
        ids=tuple(sorted({name for copy in copies for name in copy.ids})),
        abstract=max((copy.abstract or "" for copy in copies), key=len) or None,
        year=year,
        date=max((copy.date or "" for copy in copies if copy.year == year), key=len) or None,
        venue=max((copy.venue or "" for copy in copies), key=_fullness) or None,
        authors=authors,
        keywords=tuple(keywords.values()),
        url=_best([copy.url for copy in copies], lambda url: "doi.org/" in url),
        references=tuple(dict.fromkeys(cited for copy in copies for cited in copy.references)),
        volume=_best([copy.volume for copy in copies], len),
        issue=_best([copy.issue for copy in copies], len),
        pages=_best([copy.pages for copy in copies], len),
    )
    return record, placed


def _best(values: Iterable[Value | None], merit: Callable[[Value], Any]) -> Value | None:
    """The commonest value; of those, the one with most merit."""
    votes = Counter(value for value in values if value)
    return max(votes, key=lambda value: (votes[value], merit(value)), default=None)


def _fullness(text: str) -> tuple[int, bool, bool, bool]:
    """More letters, then not in capitals, with its accents, and without MEDLINE's full stop."""
    return len(letters(text)), not text.isupper(), not text.isascii(), not text.endswith(".")


def _authors(copies: Sequence[Publication]) -> tuple[tuple[Author, ...], Placed]:
    """The longest list sets the order. Whoever only another list has is added at the end."""
    ordered = sorted(copies, key=lambda copy: -len(copy.authors))
    slots = [[author] for author in ordered[0].authors]
    placed = [(ordered[0], tuple(range(len(slots))))]
    for copy in ordered[1:]:
        positions = _aligned(copy.authors, slots)
        for at, author in enumerate(copy.authors):
            if at not in positions:
                positions[at] = len(slots)
                slots.append([])
            slots[positions[at]].append(author)
        placed.append((copy, tuple(positions[at] for at in range(len(copy.authors)))))
    return tuple(map(_author, slots)), tuple(placed)


def _aligned(authors: Sequence[Author], slots: list[list[Author]]) -> dict[int, int]:
    """The slot of each author who has one: by id or spelling, then by a like name, then by place."""
    positions: dict[int, int] = {}
    free = dict.fromkeys(range(len(slots)))
    as_long = len(authors) == len(slots)

    def pair(fits: Callable[[Author, Author], object], anywhere: bool) -> None:
        for at, author in enumerate(authors):
            if at in positions:
                continue
            tried = free if anywhere else [at] if at in free else []
            found = next((slot for slot in tried if any(fits(author, other) for other in slots[slot])), None)
            if found is not None:
                positions[at] = found
                del free[found]

    pair(_certain, anywhere=False)
    if len(authors) <= _LONGEST_SEARCHED:
        pair(_certain, anywhere=True)
    pair(same_author, anywhere=False)
    pair(same_author, anywhere=True)
    if as_long:  # a changed or transliterated name
        mostly = 2 * len(positions) >= len(authors)
        pair(lambda one, other: mostly or _is_latin(one) != _is_latin(other), anywhere=False)
    return positions


def _certain(one: Author, other: Author) -> bool:
    same_id = (one.id and one.id == other.id) or any(name in other.ids for name in one.ids)
    return bool(same_id) or one.name == other.name


def _is_latin(author: Author) -> bool:
    return author.name[:1] < "\u0370"


def _author(spellings: list[Author]) -> Author:
    if len(spellings) == 1:
        return spellings[0]
    ordered = sorted(spellings, key=lambda author: _fullness(author.name), reverse=True)
    ids = {name.partition(":")[0]: name for author in reversed(ordered) for name in author.ids}
    return replace(
        ordered[0],
        id=next((author.id for author in ordered if author.id), None),
        ids=tuple(sorted(ids.values())),
        affiliations=max((author.affiliations for author in ordered), key=lambda places: len("".join(places))),
    )
