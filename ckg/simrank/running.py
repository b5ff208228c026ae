"""One run of a SimRank method, from a network to each item's most similar others."""

from dataclasses import replace

from scipy import sparse

from ckg import progress
from ckg.network import DECAY
from ckg.network.reading import Network
from ckg.simrank.problem import Problem
from ckg.simrank.rounds import exact_rounds, fingerprint_rounds, pruned_rounds
from ckg.store import Store

ROUNDS = {"exact": exact_rounds, "pruned": pruned_rounds, "fingerprint": fingerprint_rounds}
NEIGHBOURS = 30  # scores kept for each item, to find medoids with
_ROUGHLY = 0.01  # groups settle long before the scores do


def simrank_scores(store: Store, problem: Problem, method: str) -> sparse.csr_array:
    shown = 0
    with progress.step(f"SimRank, {method}", 100) as advance:
        for done, best in ROUNDS[method](store, problem):  # noqa: B007
            advance(round(100 * done) - shown)
            shown = round(100 * done)
        return problem.scores(best())


def neighbours(store: Store, method: str, network: Network, terms: bool) -> sparse.csr_array:
    """Enough of the scores to find groups by."""
    problem = replace(Problem.of(network, terms, DECAY, NEIGHBOURS), tolerance=_ROUGHLY)
    return simrank_scores(store, problem, method)
