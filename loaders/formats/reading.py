"""What is asked of a reader, and what it gives back."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from ckg import progress
from ckg.files.faults import Place
from ckg.loaders.records import Profile, Record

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

    def tell(self, most_skips: int | None = None) -> None:
        """Show the notes, and what was skipped."""
        for note in self.notes:
            progress.note(f"{self.file}: {note}")
        for skip in self.skipped[:most_skips]:
            progress.note(f"{self.file}, {skip.where}: skipped: {skip.reason}")
        if most_skips and len(self.skipped) > most_skips:
            progress.note(f"{self.file}: {len(self.skipped):,} skipped in all; --format json lists each.")
