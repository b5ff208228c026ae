"""Texts to terms: folded, stemmed words without stop words, counted in bulk."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl
import Stemmer
from scipy import sparse

from ckg.text.folding import fold
from ckg.text.stopwords import STOPWORDS

# A letter, then letters or digits; the second branch keeps C++ and C# apart from the letter c.
_WORD = r"\b[cf](?:\+\+|#)|\p{L}[\p{L}\p{M}\p{N}]*"
_LONGEST_WORD = 40
_TEXTS_AT_ONCE = 50_000


@dataclass(frozen=True)
class TermCounts:
    counts: sparse.csr_array  # a row a text, a column a term
    stems: list[str]  # sorted
    names: list[str]  # each stem's commonest spelling


def count_terms(texts: Sequence[str] | pl.Series) -> TermCounts:
    """Count the terms of each text. Call it once for many texts: its cost is per distinct word."""
    by_word, words = _count_words(pl.Series(texts, dtype=pl.String))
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


def _count_words(texts: pl.Series) -> tuple[sparse.csr_array, list[str]]:
    """A row a text and a column a word as written, with one entry for each occurrence."""
    columns: dict[str, int] = {}
    indices, lengths = [np.empty(0, np.int32)], [np.zeros(1, np.int32)]
    for start in range(0, len(texts), _TEXTS_AT_ONCE):
        found = texts.slice(start, _TEXTS_AT_ONCE).fill_null("").str.to_lowercase().str.extract_all(_WORD)
        words = found.explode(empty_as_null=False)
        distinct = words.unique()
        numbers = np.array([columns.setdefault(word, len(columns)) for word in distinct], np.int32)
        indices.append(numbers[words.cast(pl.Enum(distinct)).to_physical().to_numpy()])
        lengths.append(found.list.len().cast(pl.Int32).to_numpy())
    flat = np.concatenate(indices)
    offsets = np.concatenate(lengths).cumsum(dtype=np.int32)
    matrix = sparse.csr_array((np.ones(len(flat), np.int32), flat, offsets), shape=(len(texts), len(columns)))
    return matrix, list(columns)
