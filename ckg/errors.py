"""Failures that a user can act on. The CLI prints them as one message, with no traceback."""

from pathlib import Path


class CkgError(Exception):
    """Something went wrong; the message names the cause and what to do."""


class UsageError(CkgError):
    """The arguments of a call do not fit together."""


class OutOfMemoryError(CkgError):
    """A statement needs more memory than the server has."""


class InputError(CkgError):
    """A file cannot be read as it is."""

    def __init__(self, file: Path | str, cause: str, advice: str, line: int | None = None) -> None:
        place = f"{file}, line {line}" if line else str(file)
        super().__init__(f"{place}: {cause.rstrip('.')}. {advice}")
