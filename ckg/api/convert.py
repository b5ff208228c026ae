"""Any file that `load` reads, as native records. No server is needed."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from ckg import progress
from ckg.api.base import Base, File, Frame
from ckg.errors import InputError


class ConvertApi(Base[Frame]):
    def convert(
        self,
        *files: File,
        as_format: str | None = None,
        columns: Sequence[str] = (),
        sheets: Sequence[str] = (),
    ) -> Iterator[dict[str, Any]]:
        """One native record for each record read, in the files' order. Duplicates are not combined."""
        from ckg.loaders.formats import ReadOptions, read_all, stream
        from ckg.loaders.formats.native import to_objects

        options = ReadOptions(as_format, tuple(columns), tuple(sheets))
        for path in map(Path, files):
            whole = ((reading, iter(reading.records)) for reading in read_all([path], options))
            total = 0
            for reading, records in whole if path.is_dir() else [stream(path, options)]:
                count = 0
                for written in to_objects(records, reading):
                    count += 1
                    yield written
                reading.tell()
                progress.note(f"{reading.file}: {reading.format}, {count:,} kept, {len(reading.skipped):,} skipped.")
                total += count
            if not total:
                raise InputError(path, "it holds no usable record", "Check the export.")
