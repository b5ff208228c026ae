"""Every printed name in the records, with an id that lasts."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from zlib import crc32

from ckg.loaders.identity.names import Fit, Name, fit, parse
from ckg.loaders.records import Author, Profile, Publication, Work
from ckg.text.folding import fold

NATIVE = "id"  # the scheme of the user's own ids

_NOT_A_WORD = re.compile(r"[\W_]+")
_MENTION_ID = re.compile(r"(.+)-([0-9a-f]{8})(-\d+)?")
_LONGEST_SLUG = 40


@dataclass
class Mentions:
    """Parallel lists, running through the works' authors and then the profiles."""

    works: Sequence[Work]
    profiles: Sequence[Profile]
    entries: list[Author | Profile] = field(default_factory=list)
    document: list[int] = field(default_factory=list)  # profiles are numbered after the works
    spelling: list[int] = field(default_factory=list)  # an index into `names`
    ids: list[str] = field(default_factory=list)  # one a combined record, joined by spaces
    names: list[Name] = field(default_factory=list)
    copies: dict[int, list[Author]] = field(default_factory=dict)  # as each combined record has it

    def __len__(self) -> int:
        return len(self.entries)

    def name(self, mention: int) -> Name:
        return self.names[self.spelling[mention]]


def collect(works: Sequence[Work], profiles: Sequence[Profile]) -> Mentions:
    mentions = Mentions(works, profiles)
    spellings: dict[object, tuple[int, str]] = {}
    repeats: dict[str, int] = {}

    def spell(entry: Author | Profile) -> tuple[int, str]:
        key = (entry.name, entry.family, entry.given) if entry.family else entry.name
        known = spellings.get(key)
        if known is None:
            name = parse(entry.name, entry.family, entry.given)
            known = spellings[key] = (
                len(mentions.names),
                "-".join(name.words)[:_LONGEST_SLUG].replace(" ", ""),
            )
            mentions.names.append(name)
        return known

    def unique(mention_id: str) -> str:
        count = repeats[mention_id] = repeats.get(mention_id, 0) + 1
        return mention_id if count == 1 else f"{mention_id}-{count}"

    for document, (stamp, entries) in enumerate(_documents(works, profiles)):
        for entry in entries:
            spelling, slug = spell(entry)
            mentions.spelling.append(spelling)
            mentions.ids.append(unique(slug + stamp))
        mentions.entries += entries
        mentions.document += [document] * len(entries)
        first = len(mentions) - len(entries)
        for copy, positions in works[document].copies if document < len(works) else ():
            copy_stamp = _stamp(copy)
            for author, position in zip(copy.authors, positions, strict=True):
                if not 0 <= position < len(entries):
                    continue
                mentions.copies.setdefault(first + position, []).append(author)
                other = spell(author)[1] + copy_stamp
                if other not in repeats:
                    mentions.ids[first + position] += " " + unique(other)
    return mentions


def locator(mentions: Mentions) -> Callable[[str], int | None]:
    """Finds a mention by its id, also where a new export prints the name another way."""
    rows = {one: row for row, ids in enumerate(mentions.ids) for one in ids.split(" ")}

    @cache
    def by_stamp() -> dict[str, set[int]]:
        found: dict[str, set[int]] = {}
        for one, row in rows.items():
            if parts := _MENTION_ID.fullmatch(one):
                found.setdefault(parts[2], set()).add(row)
        return found

    def locate(mention_id: str) -> int | None:
        if mention_id in rows:
            return rows[mention_id]
        parts = _MENTION_ID.fullmatch(mention_id)
        if not parts or parts[3]:
            return None
        *given, family = parts[1].split("-")
        name = Name(tuple(given), (family,), "", "")
        fitting = [row for row in by_stamp().get(parts[2], ()) if fit(name, mentions.name(row)) > Fit.LOOSE]
        return fitting[0] if len(fitting) == 1 else None

    return locate


def _documents(
    works: Sequence[Work], profiles: Sequence[Profile]
) -> Iterator[tuple[str, Sequence[Author | Profile]]]:
    for work in works:
        yield _stamp(work.record), work.record.authors
    for profile in profiles:
        # Sections are edited between exports, so they are no part of the id.
        yield f"-{crc32(f'profile {profile.id or min(profile.ids, default=str())}'.encode()):08x}", (profile,)


def _stamp(record: Publication) -> str:
    title = _NOT_A_WORD.sub("", fold(record.title))
    return f"-{crc32(f'{title} {record.year}'.encode()):08x}"
