"""A folder of whatever was exported."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from ckg import progress
from ckg.errors import InputError
from ckg.loaders.formats.reading import Reading, ReadOptions, UnknownFormatError

_COMPANIONS = {".dtd", ".xsd", ".lock", ".tmp", ".bak", ".part", ".resume", ".crdownload", ".ini", ".db"}
_DOCUMENTS = {
    ".pdf",
    ".doc",
    ".docx",
    ".ppt",
    ".pptx",
    ".png",
    ".jpg",
    ".jpeg",
    ".gif",
    ".html",
    ".htm",
    ".zip",
}
_PROSE = {".txt", ".md", ".text"}
_ABOUT_THE_FOLDER = {"readme", "license", "licence", "changelog", "source", "copying", "notice"}


def read_folder(
    folder: Path, options: ReadOptions, read: Callable[[Path, ReadOptions], Reading]
) -> Iterator[Reading]:
    """Prose becomes posts only where the folder holds nothing else: beside exports it is someone's notes."""
    unknown: list[tuple[Path, InputError]] = []
    found = False
    for path in _files(folder):
        try:
            yield read(path, options)
            found = True
        except UnknownFormatError as error:
            unknown.append((path, error))
    prose = [] if found else [path for path, _ in unknown if _suffix(path) in _PROSE]
    if not found and not prose:
        raise (
            unknown[0][1]
            if unknown
            else InputError(folder, "the folder has no file to load", "Check the path.")
        )
    as_posts = set(prose)
    for path, problem in unknown:
        if path not in as_posts:
            progress.note(f"Passed over {problem}")
    for path in prose:
        yield read(path, replace(options, format="text"))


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
    if not path.is_file() or _suffix(path) in _COMPANIONS | _DOCUMENTS:
        return "not a file of records"
    if path.stem.lower() in _ABOUT_THE_FOLDER and _suffix(path) in {"", ".md", ".txt", ".rst"}:
        return "a note about the folder"
    return None


def _suffix(path: Path) -> str:
    return Path(path.name.lower().removesuffix(".gz")).suffix
