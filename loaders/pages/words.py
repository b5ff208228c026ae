"""The words of search results, and the strongest of them."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import sparse

from ckg.text.terms import count_terms

Numbers = NDArray[np.int64]

# Words of the web's furniture, which say nothing about a person.
_FURNITURE = """
    about account advanced archive article asp aspx back blog browse cgi click com comment contact cookie
    copyright date default download edu email encyclopedia english faq feedback find free gov help home
    homepage htm html http https index info information last link list log login mail main menu name
    navigation net new news next online org page paper pdf php post previous print privacy profile ps
    publication related reserved result rights search see share shtml sign site sitemap skip subscribe top
    update view web website welcome wiki wikipedia www
"""


@dataclass(frozen=True)
class Words:
    """Term counts over one vocabulary. A hit is a page found by a search for a person."""

    text: sparse.csr_array  # a row a hit
    address: sparse.csr_array  # a row a hit
    name: sparse.csr_array  # a row a person
    known: sparse.csr_array  # a row a person: their profile and papers
    listed: sparse.csr_array  # a row a page: its lists of names
    spellings: pl.Series


def count_words(*parts: pl.Series) -> tuple[list[sparse.csr_array], pl.Series]:
    """The term counts of each part's texts over one vocabulary, and the spelling of each term."""
    texts = [pl.Series([_FURNITURE]), *(part.rename("") for part in parts)]
    terms = count_terms(pl.concat(texts))
    counts = sparse.csr_array(terms.counts, dtype=np.float32)
    counts.data[np.isin(counts.indices, counts[[0]].indices)] = 0
    counts.eliminate_zeros()
    ends = np.cumsum([len(part) for part in texts])
    return [counts[start:end] for start, end in pairwise(ends)], pl.Series(terms.names, dtype=pl.String)


def without(counts: sparse.csr_array, unwanted: sparse.csr_array) -> sparse.csr_array:
    """Each row less the terms of the same row of `unwanted`."""
    return counts - counts.multiply(unwanted > 0)


def sum_rows(counts: sparse.csr_array, into: Numbers, rows: int) -> sparse.csr_array:
    """Row i of the result is the sum of the rows whose `into` is i."""
    ones = np.ones(len(into), np.float32)
    return sparse.csr_array((ones, (into, np.arange(len(into)))), shape=(rows, len(into))) @ counts


def row_of_entries(matrix: sparse.csr_array) -> Numbers:
    return np.repeat(np.arange(matrix.shape[0], dtype=np.int64), np.diff(matrix.indptr))


def strongest(weights: sparse.csr_array, spellings: pl.Series, top: int) -> pl.DataFrame:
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


def page_keywords(counts: sparse.csr_array, spellings: pl.Series, top: int) -> pl.DataFrame:
    """Each page's top terms by TF-IDF. The idf moves in doublings, so one more page rewrites few others."""
    pages = np.bincount(counts.indices, minlength=counts.shape[1]).clip(1)
    idf = 1 + np.floor(np.log2(max(counts.shape[0], 1))) - np.floor(np.log2(pages))
    weights = sparse.csr_array(counts, dtype=np.float64)
    weights.data *= idf[weights.indices] / counts.sum(axis=1)[row_of_entries(counts)]
    return strongest(weights, spellings, top)
