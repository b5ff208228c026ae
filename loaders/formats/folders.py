"""A folder of whatever was exported."""

from collections.abc import Callable, Iterator
from pathlib import Path

from msgspec.structs import replace

from ckg import progress
from ckg.errors import InputError
from ckg.files.faults import UnknownFormatError
from ckg.loaders.formats.reading import Reading, ReadOptions, Skip

_COMPANIONS = {".dtd", ".xsd", ".lock", ".tmp", ".bak", ".part", ".resume", ".crdownload", ".ini", ".db"}
_DOCUMENTS = {".pdf", ".doc", ".docx", ".ppt", ".pptx", ".html", ".htm", ".zip"}
_PICTURES = {".png", ".jpg", ".jpeg", ".gif", ".svg"}
_PROSE = {".txt", ".md", ".text"}
_ABOUT_THE_FOLDER = {"readme", "license", "licence", "changelog", "source", "copying", "notice"}


def read_folder(folder: Path, options: ReadOptions, read: Callable[[Path, ReadOptions], Reading]) -> Iterator[Reading]:
    """Prose becomes posts where it is most of the folder: beside exports it is someone's notes."""
    unknown: dict[Path, InputError] = {}
    files = list(_files(folder))
    if options.format == "text":
        yield _posts(folder, files, read)
        return
    for path in files:
        try:
            yield read(path, options)
        except UnknownFormatError as error:
            unknown[path] = error
    prose = [path for path in unknown if _suffix(path) in _PROSE]
    if 2 * len(prose) > len(files):
        yield _posts(folder, prose, read)
        unknown = {path: unknown[path] for path in sorted(unknown.keys() - set(prose))}
    elif len(unknown) == len(files):
        raise next(iter(unknown.values()), InputError(folder, "the folder has no file to load", "Check the path."))
    for problem in unknown.values():
        progress.note(f"Passed over {problem}")


def _posts(folder: Path, paths: list[Path], read: Callable[[Path, ReadOptions], Reading]) -> Reading:
    """One source for the folder. A post's id is its file's name within it."""
    whole = Reading(str(folder), "text")
    for path in paths:
        name = Path(folder.resolve().name, path.relative_to(folder)).as_posix()
        posts = read(path, ReadOptions("text")).records
        whole.records += [replace(post, id=name) for post in posts]
        whole.skipped += [] if posts else [Skip(name, "no text")]
    return whole


def _files(folder: Path) -> Iterator[Path]:
    try:
        paths = sorted(folder.iterdir())
    except OSError as error:
        raise InputError(folder, str(error.strerror), "Check the folder's permissions.") from error
    for path in paths:
        if reason := _why_not(path):
            progress.note(f"Passed over {path}: {reason}.")
        elif path.is_dir():
            yield from _files(path)
        else:
            yield path


def _why_not(path: Path) -> str | None:
    if path.name.startswith((".", "~$", "__MACOSX")) or path.name.endswith("~"):
        return "a hidden or temporary file"
    if path.is_dir():
        return "a link to a folder" if path.is_symlink() else None
    if not path.is_file() or _suffix(path) in _COMPANIONS | _DOCUMENTS | _PICTURES:
        return "not a file of records"
    if path.stem.lower() in _ABOUT_THE_FOLDER and _suffix(path) in {"", ".md", ".txt", ".rst"}:
        return "a note about the folder"
    return None


def _suffix(path: Path) -> str:
    return Path(path.name.lower().removesuffix(".gz")).suffix
