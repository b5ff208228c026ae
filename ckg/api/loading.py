"""Putting data in and taking it out."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ckg import progress
from ckg.api.base import Base, File, Frame
from ckg.errors import UsageError
from ckg.store import marker

if TYPE_CHECKING:
    import pandas as pd


_SKIPS_SHOWN = 10
_SOURCE_COLUMNS = ("id", "name", "file", "format", "records")
_COUNTED = (
    *("people", "publications", "coauthor_pairs", "terms", "venues", "organizations", "sections", "pages"),
    *("posts", "sources", "decisions"),
)


class LoadingApi(Base[Frame]):
    def load(
        self,
        *files: File | pd.DataFrame | Iterable[File],
        source: str | None = None,
        replace: bool = False,
        as_format: str | None = None,
        columns: Sequence[str] = (),
        sheets: Sequence[str] = (),
        id_prefix: str | None = None,
        categories: File | None = None,
    ) -> Frame:
        """Load files, folders or DataFrames. Loading the same records again changes nothing.

        `source` names what is loaded, and `replace` swaps the source of that name for it.
        Columns: file, format, read, kept, skipped, reasons.
        """
        from ckg.loaders import sources
        from ckg.loaders.categories import read_categories
        from ckg.loaders.duplicates import with_prefix
        from ckg.loaders.formats import ReadOptions
        from ckg.loaders.reading import read_everything
        from ckg.loaders.update import revise

        if replace and not source:
            raise UsageError("--replace needs --source NAME, to know what to replace.")
        grouping = read_categories(Path(categories)) if categories else None
        readings = read_everything(files, ReadOptions(as_format, tuple(columns), tuple(sheets)))
        for reading in readings:
            reading.tell(_SKIPS_SHOWN)
            if id_prefix:
                reading.records = with_prefix(reading.records, id_prefix)
        sources.require_records(readings, replace)
        with revise(self.store, "ckg load") as inputs:
            sources.add(inputs, readings, source, replace)
            if grouping:
                inputs.decisions[grouping.id] = grouping
        report = (
            {
                "file": reading.file,
                "format": reading.format,
                "read": reading.read,
                "kept": reading.kept,
                "skipped": len(reading.skipped),
                "reasons": [f"{skip.where}: {skip.reason}" for skip in reading.skipped],
            }
            for reading in readings
        )
        return self._table(("file", "format", "read", "kept", "skipped", "reasons"), report)

    def sources(self) -> Frame:
        """What was loaded. Columns: id, name, file, format, records."""
        return self._table(_SOURCE_COLUMNS, self.store.read("load/sources") if marker.find(self.store) else [])

    def unload(self, source: str) -> Frame:
        """Take out a source, by id or name. What other sources also gave stays, and so do all decisions."""
        from ckg.loaders import sources
        from ckg.loaders.update import revise

        with revise(self.store, "ckg unload") as inputs:
            removed = sources.remove(inputs, source)
        return self._table(_SOURCE_COLUMNS, ({**vars(gone), "records": len(gone.records)} for gone in removed))

    def status(self) -> Frame:
        """How much the graph holds. Columns: item, value."""
        found = marker.settled(self.store)
        if not found:
            progress.note(marker.EMPTY)
        counts = self.store.ask("store/status")[0] if found else dict.fromkeys(_COUNTED, 0)
        return self._items({item: counts[item] for item in _COUNTED})

    def repair(self) -> Frame:
        """Finish a write that was cut short, from what it had stored. Returns the sources."""
        from ckg.loaders.update import revise

        with revise(self.store, "ckg repair") as inputs:
            progress.note("Finishing the last write." if inputs.unfinished else "No write is unfinished.")
        return self.sources()
