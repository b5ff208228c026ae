"""Extractive summaries by DCV-Rank."""

from collections.abc import Mapping, Sequence

import numpy as np
import polars as pl
from scipy import sparse

from ckg.matrices import Floats, Ints, summing, unit, with_values
from ckg.streams.clustering import cluster
from ckg.streams.items import Item
from ckg.text.sentences import split_sentences
from ckg.text.terms import count_terms

FOCUS = 40  # items kept of each cluster
SALIENCE_SHARE = 0.6  # the rest of a sentence's score is its difference from those chosen
SIZE_EXPONENT = 0.25
QUOTED_CLUSTER = 0.6  # what is left of its salience each time that a cluster is quoted
REPEAT_COSINE = 0.8
SHORT_SENTENCE = 60  # characters; a longer one pays for its room
LENGTH_EXPONENT = 0.4
TITLE_WEIGHT = 0.6  # a title is central by nature, but a sentence says more
MOST_SENTENCES = 25_000  # past this, only the first ones of each document are read
_UNASKED = 0.02  # the relevance of a sentence that has none of the words looked for
_DAMPING = 0.85


def summarize(items: Sequence[Item], length: int, favoured: Mapping[str, float]) -> list[tuple[str, Item]]:
    """Up to `length` sentences, best first, each with its source. `favoured` weighs phrases to look for."""
    each = max(3, MOST_SENTENCES // max(1, len(items)))
    found = [(text, n) for n, item in enumerate(items) for text in split_sentences(item.whole)[:each]]
    if not found:
        return []
    texts, sources = [text for text, _ in found], np.array([number for _, number in found])
    counts = count_terms([*texts, *favoured]).counts
    counts, asked = counts[: len(texts)], counts[len(texts) :].sign()
    terms = tf_idf(counts)

    clusters = cluster(texts)
    sizes = np.where(clusters < 0, 0, np.bincount(clusters + 1)[clusters + 1])
    # Stock phrases are central to any set of abstracts; a sentence must also speak for its own document.
    documents = tf_idf(summing(sources, len(items)) @ counts)
    prior = (terms * documents[sources]).sum(axis=1) * np.array([item.weight for item in items])[sources]
    prior *= _relevance(counts, asked, np.array(list(favoured.values()))) * sizes**SIZE_EXPONENT
    prior *= np.minimum(1, SHORT_SENTENCE / np.array([len(text) for text in texts])) ** LENGTH_EXPONENT
    prior *= np.where([text in (items[n].title or "") for text, n in found], TITLE_WEIGHT, 1)

    wording = unit(sparse.hstack([tf_idf(counts, 0.5), *_wording(texts)], format="csr"))
    salience = prior * lexrank(wording)
    focus = _focus(clusters, salience, max(FOCUS, length))
    chosen = focus[_diverse(terms[focus], salience[focus], clusters[focus], length)]
    return [(texts[row], items[sources[row]]) for row in chosen]


def lexrank(vectors: sparse.csr_array) -> Floats:
    """PageRank over the cosines of unit vectors. The n x n matrix is never built: X Xᵀ p is X (Xᵀ p)."""
    count = vectors.shape[0]
    vectors = vectors.astype(np.float64)
    own = (vectors * vectors).sum(axis=1)

    def spread(values: Floats) -> Floats:
        received: Floats = vectors @ (vectors.T @ values) - own * values
        return received

    degrees = spread(np.ones(count))
    shares = np.where(degrees > 1e-9, 1 / np.maximum(degrees, 1e-9), 0)
    ranks: Floats = np.full(count, 1 / count)
    for _ in range(30):
        ranks = (1 - _DAMPING) / count + _DAMPING * spread(ranks * shares)
    return ranks


def _relevance(counts: sparse.csr_array, phrases: sparse.csr_array, weights: Floats) -> Floats:
    """How much of the phrases each sentence has, as a share of what the best one has."""
    shares = (counts.sign() @ phrases.T).toarray() / np.maximum(phrases.sum(axis=1), 1)
    held = shares**2 @ weights
    relevance: Floats = _UNASKED + held / max(held.max(), 1e-9)
    return relevance


def _wording(texts: Sequence[str]) -> list[sparse.csr_array]:
    """Vectors of all words and of adjacent pairs: what many people say in the same way is a consensus."""
    words = (
        pl.DataFrame({"word": pl.Series(texts).str.to_lowercase().str.extract_all(r"\w+")})
        .with_row_index("row")
        .explode("word", empty_as_null=True)
    )
    pairs = words.with_columns(pl.col("word") + " " + pl.col("word").shift(-1).over("row"))
    vectors = []
    for table in (words.drop_nulls(), pairs.drop_nulls()):
        places = table["row"].to_numpy(), table["word"].rank("dense").to_numpy()
        counts = sparse.csr_array((np.ones(len(table)), places), shape=(len(texts), len(table) + 1))
        vectors.append(tf_idf(counts.sign(), 0))
    return vectors


def _focus(clusters: Ints, salience: Floats, each: int) -> Ints:
    order = np.lexsort((-salience, clusters))
    places = np.arange(len(order)) - np.searchsorted(clusters[order], clusters[order])
    return np.sort(order[(places < each) & (salience[order] > 0)])


def _diverse(terms: sparse.csr_array, salience: Floats, clusters: Ints, length: int) -> list[int]:
    """Greedily the most salient sentence that is unlike those before it."""
    chosen: list[int] = []
    overlap, worth = np.zeros(len(salience)), salience / salience.max(initial=1e-12)
    while len(chosen) < length and (overlap < REPEAT_COSINE).any():
        scores = SALIENCE_SHARE * worth - (1 - SALIENCE_SHARE) * overlap
        chosen.append(int(np.where(overlap < REPEAT_COSINE, scores, -np.inf).argmax()))
        overlap = np.maximum(overlap, terms @ terms[[chosen[-1]]].toarray()[0])
        worth[clusters == clusters[chosen[-1]]] *= QUOTED_CLUSTER
    return chosen


def tf_idf(counts: sparse.csr_array, rarity: float = 1) -> sparse.csr_array:
    """Unit vectors of (1 + ln tf) x ln(1 + N / df) ^ rarity, where the rows are the collection."""
    frequencies = np.bincount(counts.indices)[counts.indices]
    weights = (1 + np.log(counts.data)) * np.log1p(counts.shape[0] / frequencies) ** rarity
    return unit(with_values(counts, weights.astype(np.float32)))
