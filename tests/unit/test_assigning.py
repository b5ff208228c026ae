"""The assignment is optimal, and exists whenever networkx finds one."""

import networkx as nx
import numpy as np
import pytest

from ckg.errors import CkgError
from ckg.reviewing.assigning import Pairs, solve


def _best_total(pairs, per_paper, max_load):
    network = nx.DiGraph()
    network.add_nodes_from(pairs.topics, demand=-per_paper)
    network.add_node("sink", demand=per_paper * len(pairs.topics))
    network.add_edges_from(((reviewer, "sink") for reviewer in range(pairs.reviewers)), capacity=max_load)
    for paper, reviewer, score in zip(pairs.paper, pairs.reviewer, pairs.score, strict=True):
        network.add_edge(pairs.topics[paper], int(reviewer), capacity=1, weight=-round(100 * score))
    try:
        return -nx.min_cost_flow_cost(network) / 100
    except nx.NetworkXUnfeasible:
        return None


@pytest.mark.parametrize("seed", range(30))
def test_against_minimum_cost_flow(seed):
    chance = np.random.default_rng(seed)
    papers, reviewers, per_paper = map(int, chance.integers([1, 3, 1], [25, 30, 4]))
    max_load = -(-papers * per_paper // reviewers) + seed % 2
    paper, reviewer = np.nonzero(chance.random((papers, reviewers)) < chance.uniform(0.2, 1))
    # Some reviewers are everyone's favourites, and many scores tie.
    score = np.round(chance.random(len(paper)) * chance.random(reviewers)[reviewer], 2)
    pairs = Pairs([f"s{number}" for number in range(papers)], reviewers, paper, reviewer, score)
    if (best := _best_total(pairs, per_paper, max_load)) is None:
        with pytest.raises(CkgError, match="No assignment exists"):
            solve(pairs, per_paper, max_load)
        return
    chosen = solve(pairs, per_paper, max_load)
    assert score[chosen].sum() == pytest.approx(best)
    assert np.bincount(paper[chosen]).tolist() == [per_paper] * papers
    assert np.bincount(reviewer[chosen]).max() <= max_load
