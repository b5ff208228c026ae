"""Reading all that one load was given, before anything is written."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from ckg import progress
from ckg.loaders.formats import Reading, ReadOptions, read_all, read_frame


def read_everything(given: Iterable[Any], options: ReadOptions) -> list[Reading]:
    """Each item is a file, a folder, a DataFrame or a list of those."""
    readings: list[Reading] = []
    for item in given:
        if isinstance(item, str | Path):
            with progress.step(f"Reading {Path(item).name}"):
                readings += read_all([item], options)
        elif hasattr(item, "columns"):
            readings.append(read_frame(item, "DataFrame", options))
        else:
            readings += read_everything(item, options)
    return readings
