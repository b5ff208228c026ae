"""Texts to terms: folded, stemmed words without stop words, counted in bulk."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl
import Stemmer
from scipy import sparse

from ckg.columns import places
from ckg.matrices import links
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
    spellings: pl.DataFrame  # stem, word, uses


@dataclass(frozen=True)
class Lot:
    """Some texts, counted on their own."""

    counts: sparse.csr_array  # a row a text, a column one of `stems`
    stems: pl.Series
    spellings: pl.DataFrame  # stem, word, uses


def count_terms(texts: Sequence[str] | pl.Series) -> TermCounts:
    """Count the terms of each text. Call it once for many texts: its cost is per distinct word."""
    terms = combined(count_in_lots(texts))
    terms.counts.sort_indices()
    return terms


def count_in_lots(texts: Sequence[str] | pl.Series) -> list[Lot]:
    series = pl.Series(texts, dtype=pl.String).fill_null("")
    return [_count(series.slice(start, _TEXTS_AT_ONCE)) for start in range(0, len(series) or 1, _TEXTS_AT_ONCE)]


def combined(lots: Sequence[Lot]) -> TermCounts:
    """A row for each text of each lot. A row's entries are in no particular order."""
    spellings = summed([lot.spellings for lot in lots])
    terms = commonest(spellings)
    counts = sparse.vstack([renumbered(lot.counts, lot.stems, terms["id"]) for lot in lots], format="csr")
    return TermCounts(counts, terms["id"].to_list(), terms["name"].to_list(), spellings)


def summed(spellings: Sequence[pl.DataFrame]) -> pl.DataFrame:
    return pl.concat(spellings).group_by("stem", "word").sum()


def commonest(spellings: pl.DataFrame) -> pl.DataFrame:
    """Columns `id` and `name`: the sorted stems, each with its commonest spelling."""
    ranked = spellings.sort("stem", "uses", "word", descending=[False, True, False])
    return ranked.unique("stem", keep="first", maintain_order=True).select(id="stem", name="word")


def renumbered(counts: sparse.csr_array, stems: pl.Series, among: pl.Series) -> sparse.csr_array:
    """With a column for each of `among`. Rows that use another stem come out wrong."""
    columns = places(stems, among).fill_null(0).cast(pl.Int32).to_numpy()
    return sparse.csr_array((counts.data, columns[counts.indices], counts.indptr), (counts.shape[0], len(among)))


def _count(texts: pl.Series) -> Lot:
    # No word spans a space, so the slow pattern need only see each distinct piece once.
    by_piece, pieces = _tally(texts.str.split(" "))
    by_word, words = _tally(pieces.str.to_lowercase().str.extract_all(_WORD))
    folded = pl.Series([fold(word) for word in words.to_list()], dtype=pl.String)
    spellings = (
        pl.DataFrame(
            {
                "stem": pl.Series(Stemmer.Stemmer("english", 0).stemWords(folded.to_list()), dtype=pl.String),
                "word": words,
                "uses": np.bincount(by_piece.indices, minlength=len(pieces)) @ by_word,
            }
        )
        .with_row_index("column")
        .filter(~folded.is_in(STOPWORDS), folded.str.len_chars().is_between(2, _LONGEST_WORD))
    )
    stems = spellings["stem"].unique()
    by_stem = links(spellings["column"], places(spellings["stem"], stems), (len(words), len(stems)))
    return Lot(by_piece @ (by_word @ by_stem), stems, spellings.drop("column"))


def _tally(lists: pl.Series) -> tuple[sparse.csr_array, pl.Series]:
    """A row for each list with an entry for each of its values, and the value that each column stands for."""
    values = lists.explode(empty_as_null=False)
    # Hashes are quicker to number than texts. A clash of two in 64 bits is too rare to guard against.
    hashes = values.hash()
    examples = hashes.arg_unique()
    columns = hashes.replace_strict(hashes.gather(examples), pl.int_range(len(examples), dtype=pl.Int32, eager=True))
    offsets = np.append(0, lists.list.len().cast(pl.Int32).to_numpy()).cumsum(dtype=np.int32)
    entries = np.ones(len(columns), np.int32), columns.cast(pl.Int32).to_numpy(), offsets
    return sparse.csr_array(entries, shape=(len(lists), len(examples))), values.gather(examples)
