"""Every printed name, with an id that lasts: the name's words and a stamp of title and year."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from operator import add
from zlib import crc32

import numpy as np

from ckg.loaders.identity.arrays import numbered
from ckg.loaders.records import Author, Profile, Publication, Work
from ckg.matrices import Ints
from ckg.text.folding import fold
from ckg.text.names import Name, parse

_NOT_A_WORD = re.compile(r"[\W_]+")
_NOT_A_LETTER = bytes(code for code in range(128) if not chr(code).isalnum())
_LONGEST_SLUG = 40


@dataclass
class Mentions:
    """Mentions run through the works' authors and then the profiles. So do documents."""

    works: Sequence[Work]
    profiles: Sequence[Profile]
    stamps: list[str]  # for each document
    entries: list[Author | Profile]
    document: Ints
    spelling: Ints  # an index into `names` and `printed`
    ids: list[str]  # one a combined record, joined by spaces
    names: list[Name]
    printed: list[str]
    copies: dict[int, list[Author]] = field(default_factory=dict)  # as each combined record has it

    def __len__(self) -> int:
        return len(self.entries)

    def name(self, mention: int) -> Name:
        return self.names[int(self.spelling[mention])]

    def years(self) -> Ints:
        """For each mention; 0 where unknown."""
        years = [work.record.year or 0 for work in self.works] + [0] * len(self.profiles)
        return np.array(years, np.int64)[self.document]


def collect(works: Sequence[Work], profiles: Sequence[Profile]) -> Mentions:
    records = [work.record for work in works]
    entries: list[Author | Profile] = [author for record in records for author in record.authors]
    entries += profiles
    sizes = np.array([len(record.authors) for record in records] + [1] * len(profiles), np.int64)
    document = np.repeat(np.arange(len(sizes)), sizes)
    spelling, keys = numbered([(e.name, e.family, e.given) if e.family else e.name for e in entries])
    names = [parse(key) if isinstance(key, str) else parse(*key) for key in keys]
    printed = [key if isinstance(key, str) else key[0] for key in keys]
    stamps = [*map(_paper_stamp, records), *map(profile_stamp, profiles)]
    slugs = np.array([_slug(name) for name in names], object)[spelling]
    ids = list(map(add, slugs.tolist(), np.array(stamps, object)[document].tolist()))
    _number_repeats(ids)
    mentions = Mentions(works, profiles, stamps, entries, document, spelling, ids, names, printed)
    _add_copies(mentions, (sizes.cumsum() - sizes).tolist())
    return mentions


def _number_repeats(ids: list[str]) -> None:
    hashes = np.fromiter(map(hash, ids), np.int64, len(ids))
    ordered = np.sort(hashes)
    seen: Counter[str] = Counter()
    for row in np.flatnonzero(np.isin(hashes, ordered[1:][ordered[1:] == ordered[:-1]])).tolist():
        seen[ids[row]] += 1
        if seen[ids[row]] > 1:
            ids[row] += f"-{seen[ids[row]]}"


def _add_copies(mentions: Mentions, first_rows: list[int]) -> None:
    """A mention on combined records keeps the id that each of them alone would give it."""
    combined = [(work, first) for work, first in zip(mentions.works, first_rows, strict=False) if work.copies]
    taken = set(mentions.ids) if combined else set()
    for work, first in combined:
        for copy, positions in work.copies:
            suffix = _paper_stamp(copy)
            for author, position in zip(copy.authors, positions, strict=True):
                if 0 <= position < len(work.record.authors):
                    mentions.copies.setdefault(first + position, []).append(author)
                    other = _slug(parse(author.name, author.family, author.given)) + suffix
                    if other not in taken:
                        taken.add(other)
                        mentions.ids[first + position] += " " + other


def _slug(name: Name) -> str:
    return "-".join(name.given + name.family)[:_LONGEST_SLUG].replace(" ", "")


def _paper_stamp(record: Publication) -> str:
    return stamp(title_letters(record.title), record.year)


def title_letters(title: str) -> bytes:
    if title.isascii():
        return title.encode().lower().translate(None, _NOT_A_LETTER)
    return _NOT_A_WORD.sub("", fold(title)).encode()


def stamp(letters: bytes, year: int | None) -> str:
    return f"-{crc32(letters, year or 0):08x}"


def profile_stamp(profile: Profile) -> str:
    """Sections are edited between exports, so they are no part of the id."""
    own_id = profile.id or min(profile.ids, default="")
    return stamp(f"profile {own_id}".encode(), None)
