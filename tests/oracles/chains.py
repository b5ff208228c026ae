"""The best chains by networkx, from native records."""

from collections import Counter
from itertools import combinations, pairwise

import networkx as nx

UNIT = 720_720_000
HOP = 100 * UNIT  # more than the cost of any chain, so that hops come first


def coauthor_graph(papers):
    joint = Counter(
        pair for paper in papers for pair in combinations(sorted({one["id"] for one in paper["authors"]}), 2)
    )
    graph = nx.Graph()
    graph.add_weighted_edges_from((a, b, HOP + UNIT // count) for (a, b), count in joint.items())
    return graph


def weight(graph, chain):
    return sum(graph[a][b]["weight"] for a, b in pairwise(chain))


def best_chains(graph, source, target, top, max_hops, via=None):
    """By listing every simple path, which shares no idea with the product's search."""
    if source not in graph or target not in graph:
        return []
    every = nx.all_simple_paths(graph, source, target, cutoff=max_hops)
    kept = (chain for chain in every if via is None or via in chain)
    return sorted(kept, key=lambda chain: (weight(graph, chain), chain))[:top]
