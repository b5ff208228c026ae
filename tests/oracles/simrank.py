"""SimRank by networkx, and by scipy with the publications substituted out."""

from functools import partial
from unittest.mock import patch

import networkx as nx
import numpy as np
from scipy import sparse


def bibliography(papers):
    """Nodes are (kind, id)."""
    graph = nx.Graph()
    for paper in papers:
        members = [("person", author["id"]) for author in paper["authors"]]
        members += [("venue", paper["venue"])] if paper.get("venue") else []
        graph.add_edges_from((("publication", paper["id"]), member) for member in members)
    return graph


def converged(graph, kind, decay=0.8):
    """Scores by id. Left alone, networkx stops at NumPy's relative tolerance of 1e-5."""
    with patch("numpy.allclose", partial(np.allclose, rtol=0)):
        scores = nx.simrank_similarity(graph, importance_factor=decay, tolerance=1e-10)
    nodes = [node for node in graph if node[0] == kind]
    return {a[1]: {b[1]: scores[a][b] for b in nodes if b != a} for a in nodes}


def scipy_rounds(links, decay=0.8):
    """The rows' scores after every two iterations, without end. `links` has a column a publication."""
    forth, back = (sparse.diags_array(1 / side.sum(axis=1)) @ side for side in (links, links.T.tocsr()))
    steps, sizes = forth @ back, links.sum(axis=0)
    entries = back.tocoo()
    pairs = back[entries.row].tocoo()
    scores = np.eye(links.shape[0])
    while True:
        within = np.bincount(entries.row[pairs.row], scores[entries.col[pairs.row], pairs.col]) / sizes**2
        direct = forth @ sparse.diags_array(1 - decay * within) @ forth.T
        scores = decay**2 * (steps @ (steps @ scores).T) + decay * direct
        np.fill_diagonal(scores, 1)
        yield scores


def ndcg(rankings, truth, depth=10):
    """The mean over everyone in `truth` who is similar to anyone, with the true scores as gains."""

    def dcg(gains):
        return sum(gain / np.log2(place + 2) for place, gain in enumerate(gains[:depth]))

    best = {one: dcg(sorted(scores.values(), reverse=True)) for one, scores in truth.items()}
    return np.mean(
        [dcg([truth[one][other] for other in rankings.get(one, [])]) / best[one] for one in truth if best[one]]
    )
