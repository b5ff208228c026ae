"""One run of a SimRank method, from a network to each item's most similar others."""

from scipy import sparse

from ckg import progress
from ckg.simrank.problem import Problem
from ckg.simrank.rounds import exact_rounds, fingerprint_rounds, pruned_rounds
from ckg.store import Store

ROUNDS = {"exact": exact_rounds, "pruned": pruned_rounds, "fingerprint": fingerprint_rounds}


def simrank_scores(store: Store, problem: Problem, method: str) -> sparse.csr_array:
    shown = 0
    with progress.step(f"SimRank, {method}", 100) as advance:
        for done, best in ROUNDS[method](store, problem):  # noqa: B007
            advance(round(100 * done) - shown)
            shown = round(100 * done)
        return problem.scores(best())
