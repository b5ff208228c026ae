"""Texts to terms: folded, stemmed words without stop words, counted in bulk."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
import polars as pl
import Stemmer
from scipy import sparse

from ckg.text.folding import fold
from ckg.text.stopwords import STOPWORDS

# A letter, then letters or digits; the second branch keeps C++ and C# apart from the letter c.
_WORD = r"\b[cf](?:\+\+|#)|\p{L}[\p{L}\p{M}\p{N}]*"
_LONGEST_WORD = 40
_TEXTS_AT_ONCE = 20_000


@dataclass(frozen=True)
class TermCounts:
    counts: sparse.csr_array  # a row a text, a column a term
    stems: list[str]  # sorted
    names: list[str]  # each stem's commonest spelling


def count_terms(texts: Sequence[str] | pl.Series) -> TermCounts:
    """Count the terms of each text. Call it once for many texts: its cost is per distinct word."""
    return WordCounter().add(texts).terms()


class WordCounter:
    """Takes texts a lot at a time, and keeps one number for each word in them."""

    def __init__(self) -> None:
        self._columns: dict[str, int] = {}
        self._indices = [np.empty(0, np.int32)]
        self._lengths = [np.zeros(1, np.int32)]

    def add(self, texts: Sequence[str] | pl.Series) -> Self:
        series = pl.Series(texts, dtype=pl.String)
        for start in range(0, len(series), _TEXTS_AT_ONCE):
            found = series.slice(start, _TEXTS_AT_ONCE).fill_null("").str.to_lowercase().str.extract_all(_WORD)
            words = found.explode(empty_as_null=False)
            distinct = words.unique()
            numbers = np.array([self._columns.setdefault(word, len(self._columns)) for word in distinct], np.int32)
            self._indices.append(numbers[words.cast(pl.Enum(distinct)).to_physical().to_numpy()])
            self._lengths.append(found.list.len().cast(pl.Int32).to_numpy())
        return self

    def terms(self) -> TermCounts:
        """A row for each text, in the order they were added."""
        flat = np.concatenate(self._indices)
        self._indices = [flat]
        offsets = np.concatenate(self._lengths).cumsum(dtype=np.int32)
        shape = (len(offsets) - 1, len(self._columns))
        return _as_terms(sparse.csr_array((np.ones(len(flat), np.int32), flat, offsets), shape), list(self._columns))


def _as_terms(by_word: sparse.csr_array, words: list[str]) -> TermCounts:
    folded = [fold(word) for word in words]
    kept = (
        pl.DataFrame(
            {
                "word": pl.Series(words, dtype=pl.String),
                "folded": pl.Series(folded, dtype=pl.String),
                "stem": pl.Series(Stemmer.Stemmer("english", 0).stemWords(folded), dtype=pl.String),
                "uses": np.bincount(by_word.indices, by_word.data, len(words)),
            }
        )
        .with_row_index("column")
        .filter(~pl.col("folded").is_in(STOPWORDS), pl.col("folded").str.len_chars().is_between(2, _LONGEST_WORD))
        .sort("stem", "uses", "word", descending=[False, True, False])
        .with_columns(term=pl.col("stem").rle_id())
    )
    terms = kept.unique("stem", keep="first", maintain_order=True)
    word_to_term = sparse.csr_array(
        (np.ones(len(kept), np.int32), (kept["column"].cast(pl.Int32), kept["term"].cast(pl.Int32))),
        shape=(len(words), len(terms)),
    )
    counts = by_word @ word_to_term
    counts.sort_indices()
    return TermCounts(counts, terms["stem"].to_list(), terms["word"].to_list())
