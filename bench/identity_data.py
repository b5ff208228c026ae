"""Records without author ids, beside the true person of their mentions."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from statistics import fmean
from zlib import crc32

from msgspec.structs import replace

from bench.harness import ACL, DATA, FACULTY
from ckg.files.sheets import read_rows
from ckg.loaders.formats import read
from ckg.loaders.records import Author, Profile, Work
from ckg.text.names import parse


@dataclass(frozen=True)
class Labelled:
    works: list[Work]
    profiles: list[Profile]
    truth: dict[int, str]  # by the mention's number
    names: list[list[int]]  # the mentions that are scored together

    def bcubed(self, person_of: Sequence[Hashable], names: Iterable[list[int]] | None = None) -> float:
        """F, as the mean over names. `evaluate groups` gives the same from a loaded graph."""
        return fmean(_bcubed([(person_of[row], self.truth[row]) for row in rows]) for rows in names or self.names)


def namesakes() -> Labelled:
    works = _works([DATA / "namesakes/publications.jsonl.gz"])
    places = [(work.id, str(position)) for work in works for position in range(len(work.record.authors))]
    number = {place: row for row, place in enumerate(places)}
    truth, names = {}, defaultdict(list)
    for row in read_rows(DATA / "namesakes/truth.csv"):
        truth[mention := number[row["publication"], row["position"]]] = row["person"]
        names[row["name"]].append(mention)
    return Labelled(works, [], truth, list(names.values()))


def acl(percent_with_initials: int = 0) -> Labelled:
    return _without_ids(acl_works(), [], percent_with_initials)


def faculty(percent_with_initials: int = 0) -> Labelled:
    return _without_ids(_works(FACULTY[1:]), read(FACULTY[0]).records, percent_with_initials)


@cache
def acl_works() -> list[Work]:
    return _works(ACL)


def _works(files: Sequence[Path]) -> list[Work]:
    records = sorted((record for file in files for record in read(file).records), key=lambda record: record.id)
    return [Work(record.id, record, ()) for record in records]


def _without_ids(works: list[Work], profiles: list[Profile], percent_with_initials: int) -> Labelled:
    """Some of the papers print their authors as Scopus and Web of Science do."""

    def stripped(work: Work) -> Work:
        spell = _with_initials if crc32(work.id.encode()) % 100 < percent_with_initials else str
        authors = tuple(Author(spell(one.name), affiliations=one.affiliations) for one in work.record.authors)
        return replace(work, record=replace(work.record, authors=authors))

    truth = [one.id for one in (*(author for work in works for author in work.record.authors), *profiles)]
    bare = [replace(profile, id=None, ids=()) for profile in profiles]
    return Labelled(list(map(stripped, works)), bare, dict(enumerate(truth)), [list(range(len(truth)))])


@cache
def _with_initials(printed: str) -> str:
    name = parse(printed)
    initials = "".join(f"{word[0].upper()}." for word in name.given)
    return f"{' '.join(name.family).title()}, {initials}" if initials else printed


def _bcubed(pairs: list[tuple[Hashable, str]]) -> float:
    found, true = Counter(one for one, _ in pairs), Counter(one for _, one in pairs)
    cells = Counter(pairs).items()
    precision = sum(count**2 / found[one] for (one, _), count in cells) / len(pairs)
    recall = sum(count**2 / true[one] for (_, one), count in cells) / len(pairs)
    return 2 * precision * recall / (precision + recall)
