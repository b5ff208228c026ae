"""Runs of adjacent words: how texts are worded, and names for what they are about."""

from collections.abc import Iterable, Sequence

import numpy as np
import polars as pl
from scipy import sparse

from ckg.streams.vectors import Floats
from ckg.text.stopwords import STOPWORDS
from ckg.text.terms import count_terms

_PHRASE_BONUS = 0.5  # a phrase says more than its commonest word does


def word_runs(texts: Sequence[str], length: int, content_only: bool = False) -> tuple[sparse.csr_array, list[str]]:
    """Which texts have each run of `length` words within a clause: a row a text, a column a run."""
    tokens = pl.Series(texts, dtype=pl.String).str.to_lowercase().str.extract_all(r"\w+|[.,:;!?()\n]")
    table = pl.DataFrame({"word": tokens}).with_row_index("row").explode("word")
    word = pl.col("word")
    usable = word.str.contains(r"^\p{L}." if content_only else r"\w")
    if content_only:
        usable &= ~word.is_in(STOPWORDS)
    runs = (
        table.with_columns(pl.when(usable).then(word))
        .with_columns(pl.concat_str([word.shift(-ahead) for ahead in range(length)], separator=" "))
        .filter(word.is_not_null(), pl.col("row") == pl.col("row").shift(1 - length))
    )
    names = runs["word"].unique().sort()
    places = runs["row"].to_numpy(), runs["word"].cast(pl.Enum(names)).to_physical().to_numpy()
    found = sparse.csr_array((np.ones(len(runs), np.int32), places), shape=(len(texts), len(names)))
    return found.sign(), names.to_list()


def keywords(texts: Sequence[str]) -> tuple[sparse.csr_array, list[str]]:
    """Which texts have each term, and each phrase of two or three words that recurs."""
    texts = pl.Series(texts, dtype=pl.String).str.replace_all(r"https?://\S+", ".").to_list()
    terms = count_terms(texts)
    parts, names = [terms.counts.sign()], terms.names
    for length in (2, 3):
        found, phrases = word_runs(texts, length, content_only=True)
        recurring = np.flatnonzero(found.sum(axis=0) > 1)
        parts.append(found[:, recurring])
        names += [phrases[column] for column in recurring]
    return sparse.hstack(parts, format="csr"), names


def telling(names: Iterable[str], strengths: Floats, limit: int) -> list[str]:
    """The strongest keywords, no two with a word in common."""
    weighted = [
        (-strength * (1 + _PHRASE_BONUS * name.count(" ")), name)
        for name, strength in zip(names, strengths.tolist(), strict=True)
        if strength > 0
    ]
    chosen: list[str] = []
    used: set[str] = set()
    for _, name in sorted(weighted):
        if len(chosen) == limit:
            break
        words = {word.removesuffix("s") for word in name.split()}
        if not words & used:
            chosen.append(name)
            used |= words
    return chosen
