"""The paper's delta keywords, and the groups of pages that they make."""

from collections.abc import Sequence

import numpy as np
from scipy.sparse.csgraph import connected_components

from ckg.text.terms import count_terms

_MOST_WORDS = 30
_OF_TOP = 0.3
_SAME_CLASS = 0.2  # the Jaccard coefficient of their hits at which two words belong together
_KEYWORDS = 5


def delta_groups(name: str, texts: Sequence[str]) -> list[tuple[int, list[str]]]:
    """For each of one name's pages, its group (from 1, largest first) and that group's keywords."""
    terms = count_terms([name, *texts])
    counts = terms.counts[1:].multiply(terms.counts[[0]].toarray() == 0).tocsc()
    hits = (counts > 0).sum(axis=0)
    tf = counts.T @ (1 / counts.sum(axis=1).clip(1))
    tfidf = tf * np.log(len(texts) / hits.clip(1))
    words = np.argsort(-tfidf, kind="stable")[:_MOST_WORDS]
    words = words[tfidf[words] > _OF_TOP * tfidf.max(initial=0)]
    if not len(words):
        return [(1, [])] * len(texts)

    delta = np.abs(tfidf[words] / tfidf[words].max() - hits[words] / hits[words].max())
    on_page = (counts[:, words].toarray() > 0).astype(float)
    together = on_page.T @ on_page
    jaccard = together / (hits[words][:, None] + hits[words] - together)
    count, class_of = connected_components(jaccard >= _SAME_CLASS, directed=False)
    # The smaller a word's delta, the better its two vectors agree, and the more it says of its class.
    votes = (on_page * (1 - delta / 2)) @ np.eye(count)[class_of]
    group = np.where(votes.any(axis=1), votes.argmax(axis=1), count + np.arange(len(texts)))
    number = np.argsort(np.argsort(-np.bincount(group), kind="stable")) + 1
    keywords: dict[int, list[str]] = {}
    for place in np.argsort(delta, kind="stable"):
        keywords.setdefault(class_of[place], []).append(terms.names[words[place]])
    return [(int(number[of]), keywords.get(of, [])[:_KEYWORDS]) for of in group]
