"""What a write to a local graph leaves for the next one, in a file beside the store.

No question reads it. A write uses it only if the same code made it from the same inputs, and if every node to be
touched has the digests that it remembers. Otherwise, or if it is damaged or deleted, that write builds everything.
"""

import hashlib
import sys
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

import numpy as np
import polars as pl
import Stemmer
from scipy import sparse

from ckg.loaders.facts import Facts
from ckg.loaders.reuse.index import Index
from ckg.matrices import Ints
from ckg.server.home import Home
from ckg.store.marker import Marker

_ARRAYS = ("data", "indices", "indptr")


@dataclass(frozen=True)
class Memo:
    facts: Facts
    index: Index
    fingerprints: pl.DataFrame  # with `plain_links`: the digest of a person's edges but those to terms
    digests: pl.DataFrame  # label, id, _row, _links


def save(home: Home | None, revision: str, memo: Memo | None) -> None:
    if home is None:
        return
    home.memo.unlink(missing_ok=True)
    if memo is None:
        return
    try:
        with zipfile.ZipFile(home.memo, "w") as archive:
            archive.comment = _stamp(revision)
            for name, part in _parts(memo):
                with archive.open(name, "w", force_zip64=True) as member:
                    if isinstance(part, pl.DataFrame):
                        part.write_ipc(member, compat_level=pl.CompatLevel.oldest())  # read twice as fast
                    else:
                        member.write(part.astype(np.int32, copy=False).data)
    except OSError:  # on a full disk, the graph needs the room more
        home.memo.unlink(missing_ok=True)


def read(home: Home | None, marker: Marker | None) -> Memo | None:
    if not (home and marker and marker.revision) or marker.unfinished:
        return None
    with suppress(OSError, EOFError, zipfile.BadZipFile), zipfile.ZipFile(home.memo) as archive:
        if archive.comment == _stamp(marker.revision):
            return _assembled(archive)
    return None


def _parts(memo: Memo) -> Iterator[tuple[str, pl.DataFrame | Ints]]:
    for holder in (memo, memo.facts, memo.index):
        yield from ((name, rows) for name, rows in vars(holder).items() if isinstance(rows, pl.DataFrame))
    for entity, matrix in memo.facts.counts.items():
        yield from ((f"{array}/{entity}", getattr(matrix, array)) for array in _ARRAYS)


def _assembled(archive: zipfile.ZipFile) -> Memo:
    names = archive.namelist()
    frames = {name: pl.read_ipc(archive.read(name)) for name in names if "/" not in name}
    counts = {
        entity: sparse.csr_array(
            tuple(np.frombuffer(archive.read(f"{array}/{entity}"), np.int32) for array in _ARRAYS),
            shape=(len(frames["people"]), len(frames["terms"])),
        )
        for entity in (name.removeprefix("data/") for name in names if name.startswith("data/"))
    }
    index = Index(frames.pop("schemes"), frames.pop("keys"))
    fingerprints, digests = frames.pop("fingerprints"), frames.pop("digests")
    return Memo(Facts(**frames, counts=counts), index, fingerprints, digests)


def _stamp(revision: str) -> bytes:
    stamp = hashlib.sha256(f"{revision} {sys.version} {pl.__version__} {Stemmer.version()}".encode())
    for package in ("ckg", "ckg.loaders"):  # two folders in a checkout
        for path in sorted(Path(str(files(package))).rglob("*.py")):
            stamp.update(path.read_bytes())
    return stamp.hexdigest().encode()
