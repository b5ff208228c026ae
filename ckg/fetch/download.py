"""A download that can be taken up again. Until it is whole it is FILE.part, so that no half is loaded."""

import gzip
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec

from ckg import progress
from ckg.errors import CkgError


class State(msgspec.Struct):
    request: str  # what the user asked for
    query: str = ""  # the same, as the service is asked
    cursor: str = "*"  # of the next page; empty after the last
    records: int = 0
    size: int = 0  # bytes of FILE.part that whole pages fill


class Download:
    def __init__(self, output: Path, request: str, overwrite: bool) -> None:
        self.output = output
        self.partial = output.with_name(f"{output.name}.part")
        self._saved = output.with_name(f"{output.name}.resume")
        self.state = State(request)
        if output.is_dir() or not output.parent.is_dir():
            raise CkgError(f"{output} cannot be written. Name a file in a folder that exists.")
        earlier = self._earlier()
        if earlier and earlier.request == request and not overwrite:
            self.state = earlier
            progress.note(f"Going on after {earlier.records:,} records.")
        elif (output.exists() or earlier) and not overwrite:
            held = self.partial if earlier else output
            raise CkgError(f"{held} exists. Choose another --out, or add --overwrite.")

    def add(self, records: Sequence[Any], query: str, cursor: str) -> None:
        """The page is written before the state that counts it, so a crash repeats it and loses nothing."""
        data = msgspec.json.Encoder().encode_lines(records)
        with self.partial.open("ab") as stream:
            stream.truncate(self.state.size)
            self.state.size += stream.write(gzip.compress(data) if self.output.suffix == ".gz" else data)
        self.state.records += len(records)
        self.state.query, self.state.cursor = query, cursor
        draft = self._saved.with_suffix(".tmp")
        draft.write_bytes(msgspec.json.encode(self.state))
        draft.replace(self._saved)

    def finish(self) -> int:
        """The number of records. With none, no file is written."""
        if self.state.records:
            self.partial.replace(self.output)
        self.partial.unlink(missing_ok=True)
        self._saved.unlink()
        return self.state.records

    def _earlier(self) -> State | None:
        try:
            state = msgspec.json.decode(self._saved.read_bytes(), type=State)
            return state if self.partial.stat().st_size >= state.size else None
        except (FileNotFoundError, msgspec.DecodeError):
            return None
