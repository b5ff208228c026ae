"""The loops around SimRank's Cypher rounds. Each yields its scores after every round, until they settle.

The state travels as parameters. So a run writes nothing, and its rounds can be shared among cores.
"""

import os
import random
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np

from ckg.errors import CkgError
from ckg.simrank.problem import Best, Problem
from ckg.store import Row, Store

MOST_EXACT_NODES = 3_000
WALKS = 300
_SETTLED = 1.03  # a node whose scores grow by less than this factor in a round is left as it is
_WALK_STEPS = 10
_WALKERS_A_ROUND = 100_000
_CROWD = 200
_MOST_KNOWN_PAIRS = 2_000_000
_MOST_THREADS = 4  # the server holds one copy of the parameters for each
_FEWEST_NODES_A_THREAD = 200


def exact_rounds(store: Store, problem: Problem, tolerance: float = 2e-7) -> Iterator[Best]:
    size = len(problem.links)
    if size > MOST_EXACT_NODES:
        raise CkgError(
            f"Exact SimRank holds a score for every pair, and is limited to {MOST_EXACT_NODES:,} people and "
            f"venues; here there are {size:,}. Use pruned, or narrow the graph with --since, --until or --org."
        )
    graph = {"links": problem.links, "members": problem.members, "decay": problem.decay}
    out = [row["out"] for row in _steps(store, problem, 0)]
    similarity, change = np.eye(size), 1.0
    while change > tolerance:
        state = graph | {"similarity": similarity.tolist()}
        state |= store.read("simrank/exact_corrections", **state)[0]
        lower = np.zeros((size, size))
        for row in _for_each(store, "simrank/exact_round", range(size), state | {"out": out}):
            lower[row["node"], : row["node"]] = row["scores"]
        before, similarity = similarity, lower + lower.T + np.eye(size)
        change = np.abs(similarity - before).max()
        scores = ((lower + lower.T) * problem.is_candidate)[problem.items]
        best = [row.argsort(kind="stable")[: min(problem.top, np.count_nonzero(row))] for row in -scores]
        yield [{"nodes": n.tolist(), "scores": row[n].tolist()} for row, n in zip(scores, best, strict=True)]


def pruned_rounds(store: Store, problem: Problem) -> Iterator[Best]:
    size, keep = len(problem.links), max(10, problem.top // 2)
    steps = _steps(store, problem, 2 * keep)
    graph = _graph(problem) | {
        "back": [row["back"] for row in steps],
        "venues": [dict(row["venues"]) for row in steps],
        "keep": keep,
        "top": problem.top,
    }
    rows: list[Row] = [{"kept": {"nodes": [node], "scores": [1.0]}, "total": 0.0} for node in range(size)]
    unsettled = list(range(size))
    while unsettled:
        state = {"kept": [row["kept"] for row in rows], "decay": problem.decay, "members": problem.members}
        state |= store.read("simrank/pruned_corrections", **state)[0]
        renewed = _for_each(store, "simrank/pruned_round", unsettled, graph | state, steps)
        unsettled = [new["node"] for new in renewed if new["total"] > _SETTLED * rows[new["node"]]["total"]]
        for new in renewed:
            rows[new["node"]] = new
        yield [rows[item]["best"] for item in problem.items]


def fingerprint_rounds(store: Store, problem: Problem, walks: int = WALKS) -> Iterator[Best]:
    size, items, draw = len(problem.links), problem.items, random.Random(0)
    neighbours = [[size + link for link in links] for links in problem.links] + problem.members
    salts = [[draw.getrandbits(31) for _ in range(_WALK_STEPS)] for _ in range(walks)]
    known: Best = [{"nodes": [], "scores": []} for _ in range(size)]
    at_once = max(1, _WALKERS_A_ROUND // len(items))
    for start in range(0, walks, at_once):
        for row in store.read(
            "simrank/fingerprint_round",
            items=list(items),
            neighbours=neighbours,
            salts=salts[start : start + at_once],
            known=known,
            walks=walks,
            isCandidate=problem.is_candidate,
            crowd=_CROWD,
            keep=max(2 * problem.top, _MOST_KNOWN_PAIRS // len(items)),
            decay=problem.decay,
        ):
            known[row["node"]] = row["known"]
        yield [{key: values[: problem.top] for key, values in known[item].items()} for item in items]


def _graph(problem: Problem) -> dict[str, Any]:
    return {
        "links": problem.links,
        "members": problem.members,
        "firstVenue": problem.first_venue,
        "isCandidate": problem.is_candidate,
    }


def _steps(store: Store, problem: Problem, breadth: int) -> list[Row]:
    return _for_each(
        store, "simrank/steps", range(len(problem.links)), _graph(problem) | {"breadth": breadth}
    )


def _for_each(
    store: Store, name: str, nodes: Sequence[int], parameters: dict[str, Any], steps: list[Row] | None = None
) -> list[Row]:
    """One row a node, in order. Each thread is sent the steps of its own nodes only."""
    threads = min(os.cpu_count() or 1, _MOST_THREADS, 1 + len(nodes) // _FEWEST_NODES_A_THREAD)

    def share(first: int) -> list[Row]:
        own = list(nodes[first::threads])
        out = {"out": [steps[node]["out"] for node in own]} if steps else {}
        return store.read(name, nodes=own, **parameters, **out)

    with ThreadPoolExecutor(threads) as pool:
        rows = [row for part in pool.map(share, range(threads)) for row in part]
    return sorted(rows, key=lambda row: row["node"])
