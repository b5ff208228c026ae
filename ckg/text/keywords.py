"""The strongest terms of each text, spelt out."""

import numpy as np
import polars as pl
from scipy import sparse

from ckg.matrices import row_of_entries


def top_keywords(weights: sparse.csr_array, spellings: pl.Series, top: int) -> pl.DataFrame:
    """`row`, its `keywords`, best first, and their `weights`. A row without terms is left out."""
    weights.sort_indices()
    rows = row_of_entries(weights)
    rounded = weights.data.astype(np.float64).round(3)
    order = np.lexsort((-rounded, rows))
    order = order[np.arange(len(rows)) - weights.indptr[rows] < top]
    best = {
        "row": rows[order],
        "keywords": spellings.gather(weights.indices[order]),
        "weights": rounded[order],
    }
    return pl.DataFrame(best).group_by("row").agg("keywords", "weights")


def tf_idf_keywords(counts: sparse.csr_array, spellings: pl.Series, top: int) -> pl.DataFrame:
    """Each row's top terms by TF-IDF. The idf moves in doublings, so one more row rewrites few others."""
    users = np.bincount(counts.indices, minlength=counts.shape[1]).clip(1)
    idf = 1 + np.floor(np.log2(max(counts.shape[0], 1))) - np.floor(np.log2(users))
    weights = sparse.csr_array(counts, dtype=np.float64)
    weights.data *= idf[weights.indices] / counts.sum(axis=1)[row_of_entries(counts)]
    return top_keywords(weights, spellings, top)
