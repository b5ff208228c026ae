"""The submissions of a file. They stay in this process: no statement is given any part of them."""

import logging
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ckg.errors import CkgError
from ckg.loaders.formats import ReadOptions
from ckg.loaders.reading import read_everything
from ckg.loaders.records import Post, Publication


def read(given: Any, options: ReadOptions) -> dict[str, Publication]:
    """Each submission by its id: its own, else a global one such as a DOI, else its place in the file."""
    records: list[Publication] = []
    readings = read_everything([given], options)
    for reading in readings:
        reading.tell()
        for record in reading.records:
            if isinstance(record, Post):  # what a sheet of ids, titles and texts is read as
                records.append(Publication(record.title or "", record.id, abstract=record.text))
            elif isinstance(record, Publication):
                records.append(record)
    files = ", ".join(reading.file for reading in readings)
    if not records:
        raise CkgError(f"{files}: there are no submissions. Give publications, with title, abstract and authors.")
    keyed = dict.fromkeys(
        (record.id or next(iter(record.ids), str(place)), record) for place, record in enumerate(records, 1)
    )
    key, uses = Counter(key for key, _ in keyed).most_common(1)[0]
    if uses > 1:
        raise CkgError(f"{files}: {uses} different submissions have the id {key!r}. Give each its own.")
    return dict(keyed.keys())


@contextmanager
def unlogged() -> Iterator[None]:
    """Notes name submissions and their authors. A terminal shows them; a program's log must not keep them."""
    logger = logging.getLogger("ckg")

    def refuse(record: logging.LogRecord) -> bool:
        return False

    logger.addFilter(refuse)
    try:
        yield
    finally:
        logger.removeFilter(refuse)
