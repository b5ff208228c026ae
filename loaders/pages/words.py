"""The words of search results."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import polars as pl
from scipy import sparse

from ckg.text.terms import count_terms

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
