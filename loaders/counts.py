"""What terms and venues share: counts as edges, a coarse idf, and tokens for the index."""

import hashlib
from collections.abc import Sequence

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import sparse

from ckg.matrices import per_entry

_IDF_STEP = 0.7
_SIZE_STEP = 0.35


def entries(matrix: sparse.csr_array, name: str) -> pl.DataFrame:
    """The entries as edges."""
    starts = per_entry(matrix, np.arange(matrix.shape[0], dtype=np.uint32))
    return pl.DataFrame({"start": starts, "end": matrix.indices, name: matrix.data})


def coarse_idf(users: NDArray[np.integer], people: int) -> NDArray[np.float32]:
    """In steps, so that what is stored and depends on it rarely changes. What one person uses links nobody."""
    # The community's size has steps of its own, or each new person would move some term of everyone's.
    size = np.exp(np.ceil(np.log(1 + people) / _SIZE_STEP) * _SIZE_STEP)
    steps = np.floor(np.log(size / (1 + users)) / _IDF_STEP) + 0.5
    return np.where(users > 1, steps * _IDF_STEP, 1e-3).astype(np.float32)


def tokens(kind: str, ids: Sequence[str]) -> pl.Series:
    """For each id a short word that needs no escaping in Lucene. A rare clash only adds a candidate."""
    return pl.Series([kind + hashlib.blake2s(key.encode(), digest_size=4).hexdigest() for key in ids], dtype=pl.String)
