"""Runs of adjacent words: how texts are worded, and names for what they are about."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import sparse

from ckg.text.stopwords import STOPWORDS
from ckg.text.terms import count_terms

LABEL_KEYWORDS = 3
_CANDIDATES = 10  # looked at for each keyword that is wanted
# They come and go with the calendar or with fashion, and name no subject.
_EMPTY_WORDS = [
    "monday",
    "tuesday",
    "wednesday",
    "thursday",
    "friday",
    "saturday",
    "sunday",
    "said",
    "say",
    "new",
    "using",
]
_PHRASE_BONUS = 0.5  # a phrase says more than its commonest word does


def word_runs(texts: Sequence[str], length: int, content_only: bool = False) -> tuple[sparse.csr_array, list[str]]:
    """Which texts have each run of `length` words within a clause: a row a text, a column a run."""
    tokens = pl.Series(texts, dtype=pl.String).str.to_lowercase().str.extract_all(r"\w+|[.,:;!?()\n]")
    table = pl.DataFrame({"word": tokens}).with_row_index("row").explode("word", empty_as_null=True)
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


def telling(names: Sequence[str], strengths: NDArray[np.floating], limit: int) -> dict[str, float]:
    """The strongest keywords, no two with a word in common, and their strengths with the phrase bonus."""
    candidates = np.argsort(-strengths, kind="stable")[: _CANDIDATES * limit].tolist()
    weighted = {names[one]: float(strengths[one]) * (1 + _PHRASE_BONUS * names[one].count(" ")) for one in candidates}
    chosen: dict[str, float] = {}
    used = set(_EMPTY_WORDS)
    for name in sorted(weighted, key=lambda name: (-weighted[name], name)):
        words = {word.removesuffix("s") for word in name.split()}
        if weighted[name] > 0 and len(chosen) < limit and not words & used:
            chosen[name] = weighted[name]
            used |= words
    return chosen


def labels(groups: Sequence[Sequence[str]]) -> list[str]:
    """For each group of texts, the keywords that many of them have and few others do."""
    found, names = keywords([text for group in groups for text in group])
    owners = np.repeat(np.arange(len(groups)), [len(group) for group in groups])
    places = owners, np.arange(len(owners))
    users = sparse.csr_array((np.ones(len(owners)), places), shape=(len(groups), len(owners))) @ found
    users.sort_indices()
    strengths = users.data * np.log1p(len(owners) / found.sum(axis=0))[users.indices]
    used = np.array(names, object)[users.indices].tolist()
    chosen = (telling(used[start:end], strengths[start:end], LABEL_KEYWORDS) for start, end in pairwise(users.indptr))
    return [", ".join(label) or "(no words)" for label in chosen]
