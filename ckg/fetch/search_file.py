"""The file of results, and beside it the record of finished calls that lets a run resume."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import msgspec
from filelock import FileLock, Timeout

from ckg.errors import CkgError, InputError
from ckg.loaders.records import Page

Line = TypeVar("Line", Page, "Call")


class Call(msgspec.Struct, frozen=True):
    names: tuple[str, ...]
    query: str
    page: int
    more: bool  # whether a further page may hold results


class Results:
    """Results are appended before their call is, so a run that is cut short repeats one call at most."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._journal = _beside(path, "calls")
        self._resumed = path.exists() and self._journal.exists()
        if path.exists() and path.stat().st_size and not self._resumed:
            raise CkgError(f"{path} exists, and is not a search that can be resumed. Choose another --out.")
        self.pages = _read(path, Page) if self._resumed else []
        calls = _read(self._journal, Call) if self._resumed else []
        self.calls = {(call.names, call.query, call.page): call for call in calls}

    def add(self, call: Call, pages: Sequence[Page]) -> None:
        if not self._resumed:
            self._journal.write_bytes(b"")
            self._resumed = True
        _append(self.path, pages)
        _append(self._journal, [call])
        self.pages += pages
        self.calls[call.names, call.query, call.page] = call


@contextmanager
def alone_with(path: Path) -> Iterator[None]:
    if path.suffix.lower() != ".jsonl":
        raise CkgError(f"The results are JSON Lines. Name the file {path.with_suffix('.jsonl')}.")
    try:
        with FileLock(_beside(path, "lock"), timeout=0):
            yield
    except Timeout:
        raise CkgError(f"Another search is writing to {path}. Wait for it, or choose another --out.") from None


def _beside(path: Path, suffix: str) -> Path:
    """Hidden, so that loading the folder passes it over."""
    return path.with_name(f".{path.name}.{suffix}")


def _read(path: Path, kind: type[Line]) -> list[Line]:
    """A last line that was cut short is taken out of the file."""
    data = path.read_bytes()
    lines = []
    for number, line in enumerate(data.splitlines(keepends=True), 1):
        try:
            lines += [msgspec.json.decode(line, type=kind)] if line.strip() else []
        except msgspec.DecodeError as error:
            if line.endswith(b"\n"):
                raise InputError(path, str(error), "Correct it, or choose another --out.", number) from None
            with path.open("r+b") as file:
                file.truncate(len(data) - len(line))
    return lines


def _append(path: Path, lines: Sequence[Line]) -> None:
    plain = [{key: value for key, value in msgspec.to_builtins(line).items() if key != "type"} for line in lines]
    with path.open("a+b") as file:
        file.seek(max(file.tell() - 1, 0))
        unended = file.read(1) not in (b"", b"\n")
        file.write(b"\n" * unended + msgspec.json.Encoder().encode_lines(plain))
