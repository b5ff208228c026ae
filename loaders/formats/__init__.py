"""Files to records. The format is told from the content; `registry` lists them all."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from ckg.loaders.formats.reading import Reading, ReadOptions, Skip
from ckg.loaders.records import Record

if TYPE_CHECKING:
    import pandas as pd

__all__ = ["ReadOptions", "Reading", "Skip", "read", "read_all", "read_frame", "stream"]
_DEFAULTS = ReadOptions()


def stream(path: Path, options: ReadOptions = _DEFAULTS) -> tuple[Reading, Iterator[Record]]:
    """A file's records one by one. The Reading holds none of them, and is complete when they end."""
    from ckg.files.text import file_name, read_chunks
    from ckg.loaders.formats.dispatch import from_chunks
    from ckg.loaders.formats.finishing import finish

    reading = Reading(file_name(path), "")
    return reading, finish(from_chunks(read_chunks(path), reading, options), reading)


def read(path: Path, options: ReadOptions = _DEFAULTS) -> Reading:
    """One file, or standard input for `-`. A broken file raises InputError; an unusable record is a Skip."""
    reading, records = stream(path, options)
    reading.records = list(records)
    return reading


def read_all(paths: Iterable[Path | str], options: ReadOptions = _DEFAULTS) -> Iterator[Reading]:
    """Files and folders. What a folder holds besides records is passed over with a note."""
    from ckg.loaders.formats.folders import read_folder

    for path in map(Path, paths):
        if path.is_dir():
            yield from read_folder(path, options, read)
        else:
            yield read(path, options)


def read_frame(frame: "pd.DataFrame", name: str, options: ReadOptions = _DEFAULTS) -> Reading:
    """A DataFrame with the columns of native records or of any sheet."""
    from ckg.loaders.formats.finishing import finish
    from ckg.loaders.formats.frames import from_frame

    reading = Reading(name, "")
    reading.records = list(finish(from_frame(frame, reading, options), reading))
    return reading
