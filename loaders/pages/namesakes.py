"""Splitting the pages found for each name into people.

Each person has columns of their own, so one sparse product compares every name's pages, and only
with each other.
"""

from dataclasses import dataclass

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from ckg.loaders.pages.words import Words, without
from ckg.matrices import Ints, row_of_entries, summing, unit, with_values

# Two values are for many other names loaded and for none, when common words cannot be told from rare ones.
_LINK = (0.15, 0.25)  # the cosine at which two pages are about one person
_SMALL = 3  # a group of up to this many pages may join a larger one on less:
_JOIN = (0.011, 0.03)  # this much, times the root of its pages' terms, as long pages share more by chance
_UNSEEN_PAGES = 100  # keeps the idf steady when few other names are loaded
_OWN_SHARE = 0.1  # how much a name's own pages count toward a term's frequency
_ROWS_AT_ONCE = 1000


@dataclass(frozen=True)
class Vectors:
    pages: sparse.csr_array  # a unit row a hit
    known: sparse.csr_array  # a unit row a person, over the same columns
    spellings: pl.Series  # of each column


def weigh(words: Words, person: Ints) -> Vectors:
    """Weigh terms by their rarity on the pages of other names: one common to this name alone says much."""
    pages = without(_damped(words.text) + _damped(words.address), words.name[person])
    known = without(_damped(words.known), words.name)
    terms = pages.shape[1]
    owner = np.concatenate([person[row_of_entries(pages)], row_of_entries(known)])
    keys, column = np.unique(owner * terms + np.concatenate([pages.indices, known.indices]), return_inverse=True)
    term = keys % max(terms, 1)
    own = np.bincount(column[: pages.nnz], minlength=len(keys))
    frequency = np.bincount(pages.indices, minlength=terms)[term] - (1 - _OWN_SHARE) * own
    hits = np.bincount(person, minlength=known.shape[0])[keys // max(terms, 1)]
    idf = np.log((_UNSEEN_PAGES + len(person) - (1 - _OWN_SHARE) * hits) / (1 + frequency))
    weight = idf**2 * own.clip(1) ** 0.2

    def spread(matrix: sparse.csr_array, columns: Ints) -> sparse.csr_array:
        entries = (matrix.data * weight[columns], columns, matrix.indptr)
        return unit(sparse.csr_array(entries, shape=(matrix.shape[0], len(keys))))

    return Vectors(spread(pages, column[: pages.nnz]), spread(known, column[pages.nnz :]), words.spellings[term])


def split(pages: sparse.csr_array, person: Ints) -> Ints:
    """A group number for each hit: single link, after which small groups join the large one they fit best."""
    alone = _UNSEEN_PAGES / (_UNSEEN_PAGES + len(person) - np.bincount(person)[person])
    columns = (sparse.diags_array(1 / np.interp(alone, (0, 1), _LINK)) @ pages).T.tocsr()
    starts = range(0, pages.shape[0], _ROWS_AT_ONCE)
    links = sparse.vstack([pages[start : start + _ROWS_AT_ONCE] @ columns >= 1 for start in starts])
    count, group = connected_components(links, directed=False)

    size = np.bincount(group)
    sums = summing(group, count) @ pages
    sums.data /= np.sqrt(size)[row_of_entries(sums)]
    small, large = np.flatnonzero(size <= _SMALL), np.flatnonzero(size > _SMALL)
    fit = (sums[small] @ sums[large].T).tocoo()
    needed = np.bincount(group, np.interp(alone, (0, 1), _JOIN) * np.sqrt(np.diff(pages.indptr))) / size
    order = np.lexsort((-fit.col, fit.data))
    order = order[fit.data[order] >= needed[small[fit.row[order]]]]
    joined = np.arange(count)
    joined[small[fit.row[order]]] = large[fit.col[order]]  # the best fit is assigned last
    return np.unique(joined[group], return_inverse=True)[1]


def match(vectors: Vectors, group: Ints) -> NDArray[np.float64]:
    """For each hit, the cosine between its group's pages and what is known of its person."""
    centres = unit(summing(group, int(group.max()) + 1) @ vectors.pages)
    # No two people share a column, so all their vectors fit in one.
    cosine: NDArray[np.float64] = centres @ vectors.known.sum(axis=0)
    return cosine[group]


def _damped(counts: sparse.csr_array) -> sparse.csr_array:
    return with_values(counts, 1 + np.log(counts.data))
