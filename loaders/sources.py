"""Adding, replacing and taking out sources."""

from collections.abc import Sequence
from pathlib import PurePath

from ckg import progress
from ckg.errors import CkgError, InputError
from ckg.loaders.duplicates import check_ids
from ckg.loaders.formats import Reading
from ckg.loaders.inputs import Inputs, Source, batches, digest
from ckg.loaders.records import Record


def add(inputs: Inputs, readings: Sequence[Reading], name: str | None, replace: bool) -> None:
    """Add each reading as a source. All the files of one call share its `name`."""
    sources = [_source(reading, name) for reading in readings if reading.records]
    if name:
        _make_room(inputs, sources, name, replace)
    for source in sources:
        twins = [other for other in inputs.sources.values() if other.content == source.content]
        if source.id in inputs.sources or (twins and not source.named):
            progress.note(f"{source.file} is loaded already, as source {twins[0].name}.")
            continue
        for twin in twins:
            if not twin.named:  # it is being given a name
                del inputs.sources[twin.id]
        inputs.sources[source.id] = source


def check_added(old: Inputs, new: Inputs) -> None:
    """Refuse a source whose ids mean something else in an earlier one. Records that share none may be left out."""
    earlier: dict[str, Sequence[Record]] = {}
    for source in new.sources.values():
        if source.id not in old.sources:
            check_ids(source.records, source.file, earlier)
        earlier[f"{source.name} ({source.id})"] = source.records


def require_records(readings: Sequence[Reading], replace: bool) -> None:
    """A load needs something to load, and an empty file never takes part in replacing a source."""
    empty = [reading for reading in readings if not reading.records]
    if empty and (replace or len(empty) == len(readings)):
        skipped = empty[0].skipped
        cause = f"no usable record ({skipped[0].where}: {skipped[0].reason})" if skipped else "it holds no records"
        raise InputError(empty[0].file, cause, "Check the export. Nothing was changed.")
    if not readings:
        raise CkgError("Found no file to load. Name an export, a staff sheet or a folder of them.")


def remove(inputs: Inputs, key: str) -> list[Source]:
    """Take out the source with this id or name."""
    found = find(inputs, key)
    # The command that was cut short may have been this one.
    if not found and not inputs.unfinished:
        raise CkgError(f"No source is called {key!r}. `ckg sources` lists them.")
    for source in found:
        del inputs.sources[source.id]
    return found


def find(inputs: Inputs, key: str) -> list[Source]:
    sources = inputs.sources.values()
    if named := [source for source in sources if source.id == key or (source.named and source.name == key)]:
        return named
    files = [source for source in sources if not source.named and key in (source.name, source.file)]
    if len(files) > 1:
        ids = ", ".join(f"{source.id} ({len(source.records):,} records)" for source in files)
        raise CkgError(f"{len(files)} sources came from files called {key!r}: {ids}. Give one of those ids.")
    return files


def _make_room(inputs: Inputs, sources: list[Source], name: str, replace: bool) -> None:
    contents = {source.content for source in sources}
    outdated = [source for source in find(inputs, name) if source.content not in contents]
    if outdated and not replace:
        raise CkgError(
            f"Source {name!r} holds other records. Add --replace to swap them for these, or choose another name."
        )
    for source in outdated:
        del inputs.sources[source.id]


def _source(reading: Reading, name: str | None) -> Source:
    content = digest([digest(batch) for batch in batches(reading.records)])
    return Source(
        id=digest([name, content]) if name else content,
        name=name or PurePath(reading.file).name,
        named=bool(name),
        content=content,
        file=reading.file,
        format=reading.format,
        records=reading.records,
    )
