"""A backup is a zip file of the stopped store's folder, with the graph's format version. It holds no password."""

import json
import shutil
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ckg import progress
from ckg.errors import InputError
from ckg.files.saving import drafts
from ckg.server import bulk, process
from ckg.server.home import DATABASE, Home
from ckg.server.jars import VERSION

_MANIFEST = "ckg-backup.json"
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, NotImplementedError, RuntimeError)


def write(home: Home, file: Path, graph_format: int) -> None:
    """An earlier backup in that place stays until the new one is whole."""
    if file.exists() and not _is_backup(file):
        raise InputError(file, "it exists and is not a ckg backup", "Choose another name.")
    with drafts([file], replace=True) as (draft,):
        draft.touch(0o600)
        with process.stopped(home), zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            paths = sorted(path for path in home.database.rglob("*") if path.is_file())
            names = [path.relative_to(home.database.parent).as_posix() for path in paths]
            archive.writestr(_MANIFEST, json.dumps({"format": graph_format, "neo4j": VERSION, "files": names}))
            with progress.step("Backing up", len(paths)) as advance:
                for path, name in zip(paths, names, strict=True):
                    archive.write(path, name)
                    advance(1)


def format_of(file: Path) -> int:
    with _opened(file) as archive:
        return int(json.loads(archive.read(_MANIFEST))["format"])


def restore(home: Home, file: Path) -> None:
    """Unpack beside the store, which checks every file's CRC, and only then swap the two."""
    with bulk.staging(home) as folder:
        with _opened(file) as archive, progress.step("Restoring"):
            members = [archive.getinfo(name) for name in json.loads(archive.read(_MANIFEST))["files"]]
            if sum(member.file_size for member in members) > shutil.disk_usage(folder).free:
                raise InputError(file, f"it does not fit on the disk of {home.root}", "Make room and try again.")
            archive.getinfo(f"{DATABASE}/neostore")
            archive.extractall(folder / "unpacked", members)
        home.memo.unlink(missing_ok=True)
        process.replace_database(home, folder / "unpacked" / DATABASE)


@contextmanager
def _opened(file: Path) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(file) as archive:
            yield archive
    except _DAMAGE as error:
        raise InputError(file, "it is damaged, or not a ckg backup", "Nothing was changed. Use another.") from error


def _is_backup(file: Path) -> bool:
    try:
        return bool(format_of(file))
    except InputError:
        return False
