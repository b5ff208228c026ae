"""The assignment with the highest total score: a transportation problem, solved by HiGHS."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.optimize import linprog
from scipy.sparse.csgraph import breadth_first_order, maximum_flow

from ckg import progress
from ckg.errors import CkgError
from ckg.reviewing.matching import Matching
from ckg.store import Row

MOST_PAIRS = 20_000_000
_NAMED = 5
_TOLERANCE = 1e-7


@dataclass(frozen=True)
class Pairs:
    """The pairs without a conflict, sorted by submission."""

    topics: Sequence[str]
    reviewers: int
    paper: NDArray[np.intp]
    reviewer: NDArray[np.intp]
    score: NDArray[np.float64]


def assign(matching: Matching, per_paper: int, max_load: int) -> list[Row]:
    max_load = min(max_load, len(matching.topics))
    pairs = _candidates(matching, per_paper, max_load)
    with progress.step("Solving the assignment"):
        chosen = pairs.reviewer[solve(pairs, per_paper, max_load)].reshape(-1, per_paper).tolist()
    rows = [matching.row(case, one) for case, some in zip(matching.cases(), chosen, strict=True) for one in some]
    if unfit := sum(not row["score"] for row in rows):
        progress.note(f"{unfit:,} reviews go to someone with a score of 0. Widen the pool, or raise --max-load.")
    return rows


def solve(pairs: Pairs, per_paper: int, max_load: int) -> NDArray[np.intp]:
    """The places of the pairs chosen.

    The solver starts from the pairs of any one assignment. Its dual prices then show which other pairs could
    improve on its answer, and those are added until none is left. Every vertex of this polytope is whole.
    """
    papers, places = len(pairs.topics), np.arange(len(pairs.paper))
    active = _any_assignment(pairs, per_paper, max_load)
    gain = pairs.score
    while True:
        order = np.flatnonzero(~active & (gain > _TOLERANCE))
        order = order[np.lexsort((-gain[order], pairs.paper[order]))]
        rank = np.arange(len(order)) - np.searchsorted(pairs.paper[order], pairs.paper[order])
        active[order[rank < 4 * per_paper]] = True
        used = places[active]
        solved = linprog(
            -pairs.score[used],
            A_ub=_incidence(pairs.reviewer[used], pairs.reviewers),
            b_ub=np.full(pairs.reviewers, max_load),
            A_eq=_incidence(pairs.paper[used], papers),
            b_eq=np.full(papers, per_paper),
            bounds=(0, 1),
            method="highs-ds",
        )
        if not solved.success:
            raise CkgError(f"The solver failed: {solved.message} Try fewer submissions at once.")
        gain = pairs.score + solved.eqlin.marginals[pairs.paper] + solved.ineqlin.marginals[pairs.reviewer]
        if not (gain[~active] > _TOLERANCE).any():
            return np.compress(solved.x > 0.5, used)


def _candidates(matching: Matching, per_paper: int, max_load: int) -> Pairs:
    papers, reviewers = len(matching.topics), len(matching.reviewers)
    # The other submissions can fill only so many reviewers, so no optimum reaches further down a list.
    depth = min(reviewers, per_paper + (papers - 1) * per_paper // max_load)
    if papers * depth > MOST_PAIRS:
        raise CkgError(f"That is over {MOST_PAIRS:,} possible pairs. Assign one track at a time, or use --among.")
    free, scores = [], []
    for case in matching.cases():
        free.append(np.array(matching.free(case, depth)[0], np.intp))
        scores.append(case.fit.people[free[-1]].astype(np.float64))
    paper = np.repeat(np.arange(papers), [len(some) for some in free])
    return Pairs(matching.topics, reviewers, paper, np.concatenate(free), np.concatenate(scores))


def _incidence(rows: NDArray[np.intp], height: int) -> sparse.csc_array:
    return sparse.csc_array((np.ones(len(rows)), rows, np.arange(len(rows) + 1)), shape=(height, len(rows)))


def _any_assignment(pairs: Pairs, per_paper: int, max_load: int) -> NDArray[np.bool_]:
    """Which pairs are in some assignment. If there is none, the error names the constraint that binds."""
    papers = len(pairs.topics)
    if per_paper > pairs.reviewers:
        raise CkgError(
            f"No assignment exists: --per-paper {per_paper} is more than the pool's {pairs.reviewers} "
            "reviewers. Lower it, or widen the pool."
        )
    free = np.bincount(pairs.paper, minlength=papers)
    if len(short := np.flatnonzero(free < per_paper)):
        listed = _listed([f"{pairs.topics[paper]} (has {free[paper]})" for paper in short.tolist()])
        raise CkgError(
            f"No assignment exists: conflicts leave fewer than --per-paper {per_paper} reviewers for "
            f"{listed}. Widen the pool, or lower --per-paper."
        )
    network, flow = _flow(pairs, per_paper, max_load)
    if flow[[0]].sum() == papers * per_paper:
        return np.asarray(flow[2 + pairs.paper, 2 + papers + pairs.reviewer] > 0)
    loads = count(max(max_load + 1, -(-papers * per_paper // pairs.reviewers)))
    enough = next(load for load in loads if _flow(pairs, per_paper, load)[1][[0]].sum() == papers * per_paper)
    if papers * per_paper > pairs.reviewers * max_load:
        cause = f"{papers:,} submissions need {papers * per_paper:,} reviews, and the pool's {pairs.reviewers:,}"
        cause += f" reviewers can give {pairs.reviewers * max_load:,}"
    else:
        # What the source still reaches is one side of a minimum cut: the submissions that compete.
        reached = breadth_first_order(network > flow, 0, return_predecessors=False)
        rivals = np.sort(reached[(reached >= 2) & (reached < 2 + papers)])
        cause = f"{_listed([pairs.topics[node - 2] for node in rivals])} need {len(rivals) * per_paper:,} reviews"
        cause += f", and the reviewers who have no conflict with them can give {flow[[0]][:, rivals].sum():,}"
    raise CkgError(
        f"No assignment exists: {cause} at --max-load {max_load}. Raise it to {enough}, widen the pool, "
        "or lower --per-paper."
    )


def _flow(pairs: Pairs, per_paper: int, max_load: int) -> tuple[sparse.csr_array, sparse.csr_array]:
    """Capacities and a maximum flow. The nodes are source, sink, submissions and reviewers."""
    papers = 2 + np.arange(len(pairs.topics))
    reviewers = 2 + len(papers) + np.arange(pairs.reviewers)
    starts = np.concatenate([np.zeros_like(papers), papers[pairs.paper], reviewers])
    ends = np.concatenate([papers, reviewers[pairs.reviewer], np.ones_like(reviewers)])
    room = np.repeat([per_paper, 1, max_load], [len(papers), len(pairs.paper), len(reviewers)])
    edges = (starts.astype(np.int32), ends.astype(np.int32))
    network = sparse.csr_array((room.astype(np.int32), edges), shape=(reviewers[-1] + 1,) * 2)
    return network, maximum_flow(network, 0, 1).flow


def _listed(items: Sequence[str]) -> str:
    return ", ".join(items[:_NAMED]) + f" and {len(items) - _NAMED:,} more" * (len(items) > _NAMED)
