"""What is asked of a reader, and what it gives back."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from ckg.errors import InputError
from ckg.loaders.records import Profile, Record

Place = int | str  # a line number, or words such as "record 3"
Found = Iterator[tuple[Place, Record | str]]  # a string in place of a record says why it is skipped


@dataclass(frozen=True)
class ReadOptions:
    format: str | None = None
    # HEADER=FIELD maps a header; HEADER keeps a column that is left out by default.
    columns: tuple[str, ...] = ()
    sheets: tuple[str, ...] = ()


@dataclass(frozen=True)
class Skip:
    where: str
    reason: str


@dataclass
class Reading:
    file: str
    format: str
    records: list[Record] = field(default_factory=list)
    skipped: list[Skip] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    # Profiles among `records` that say whose list of works follows, and are no entry of that list.
    owners: list[Profile] = field(default_factory=list)

    @property
    def kept(self) -> int:
        return len(self.records) - len(self.owners)

    @property
    def read(self) -> int:
        return self.kept + len(self.skipped)


class UnknownFormatError(InputError):
    """The file is in none of the formats, as opposed to being a broken file of one."""


def describe(place: Place) -> str:
    return f"line {place}" if isinstance(place, int) else place


def fault(file: str, place: Place, cause: str, advice: str) -> InputError:
    return InputError(f"{file}, {describe(place)}", cause, advice)
