"""The paper's tie strengths, straight from their formulas."""

from collections import Counter
from itertools import combinations
from math import hypot


def jaccard(items_of):
    """SRS over each person's pages, or ARS over their papers."""
    return {
        frozenset((a, b)): len(items_of[a] & items_of[b]) / len(items_of[a] | items_of[b])
        for a, b in combinations(items_of, 2)
        if items_of[a] & items_of[b]
    }


def usr(urls_of, threshold=0.01):
    vectors = {person: Counter() for person in urls_of}
    for person, urls in urls_of.items():
        for steps in (url.split("/")[2:] for url in urls):
            vectors[person].update({tuple(steps[:depth]): depth for depth in range(1, len(steps) + 1)})
    cosines = {
        frozenset((a, b)): sum(weight * vectors[b][layer] for layer, weight in vectors[a].items())
        / (hypot(*vectors[a].values()) * hypot(*vectors[b].values()))
        for a, b in combinations(urls_of, 2)
    }
    return {pair: cosine for pair, cosine in cosines.items() if cosine >= threshold}
