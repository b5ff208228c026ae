"""Writing results to files: whole or not at all, and never over a file unasked."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from ckg.errors import CkgError


@contextmanager
def drafts(paths: Sequence[Path], replace: bool, advice: str = "Add --replace to overwrite it") -> Iterator[list[Path]]:
    """Files to write, which take the place of `paths` if the block ends well."""
    for path in paths:
        if not path.parent.is_dir():
            raise CkgError(f"There is no folder {path.parent}. Create it, or choose another.")
        if path.exists() and not path.is_file():
            raise CkgError(f"{path} is not a plain file. Give the name of a file to write.")
        if path.exists() and not replace:
            raise CkgError(f"{path} exists. {advice}, or choose another name.")
    partial = [path.with_name(f"{path.name}.{os.getpid()}.partial") for path in paths]
    try:
        yield partial
        for draft, path in zip(partial, paths, strict=True):
            draft.replace(path)
    finally:
        for draft in partial:
            draft.unlink(missing_ok=True)
