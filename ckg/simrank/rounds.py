"""The loops around SimRank's Cypher rounds. They end when the scores settle.

The state travels as parameters. So a run writes nothing, and its rounds can be shared among cores.
"""

import os
import random
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

import numpy as np

from ckg.errors import CkgError
from ckg.matrices import Floats
from ckg.simrank.problem import Best, Problem
from ckg.simrank.twins import Twins
from ckg.store import Row, Store

# After each round: how far along the run is, from 0 to 1, and a way to get the lists as they stand.
Rounds = Iterator[tuple[float, Callable[[], Best]]]

MOST_EXACT_NODES = 3_000
MOST_EXACT_STEPS = 150_000_000  # multiplications in a round
_WALKS = (100, 300)  # from each item, at least and at most
_WALKS_IN_ALL = 6_000_000
_SETTLED = 1.03  # a node whose scores grow by less than this factor in a round is left as it is
_WALK_STEPS = 10
_WALKERS_A_ROUND = 400_000
_FEWEST_ROUNDS = 5  # so that there is progress to show
_CROWD = 200
_MOST_KNOWN_PAIRS = 2_000_000
_MOST_THREADS = 4  # the server holds one copy of the parameters for each
_FEWEST_NODES_A_THREAD = 200


def exact_rounds(store: Store, problem: Problem) -> Rounds:
    if len(problem.links) > MOST_EXACT_NODES:
        raise _too_large(f"{MOST_EXACT_NODES:,} people and venues", len(problem.links))
    twins = Twins(problem)
    size, state = twins.size, dict(twins.graph)
    out = [row["out"] for row in _for_each(store, "simrank/steps", range(size), state | {"breadth": 0})]
    if (steps := size * sum(len(row["nodes"]) for row in out)) > MOST_EXACT_STEPS:
        raise _too_large(f"{MOST_EXACT_STEPS:,} multiplications a round", steps)
    similarity, error = np.diag([1 / copies for copies in twins.graph["copies"]]), 1.0
    while error > problem.tolerance:
        state["similarity"] = similarity.tolist()
        state |= store.read("simrank/exact_corrections", **state)[0]
        rows = _for_each(store, "simrank/exact_round", range(size), state | {"out": out})
        scores = np.zeros((size, size))
        for node, row in enumerate(rows):
            scores[node, : node + 1] = scores[: node + 1, node] = row["scores"]
        before, similarity = similarity, scores.copy()
        np.fill_diagonal(similarity, [row["itself"] for row in rows])
        # Each round shrinks the change by C² at least, which bounds all that is still to come.
        error = np.abs(similarity - before).max() * problem.decay**2 / (1 - problem.decay**2)
        yield (
            np.log(np.clip(error, problem.tolerance, 1)) / np.log(problem.tolerance),
            partial(_best, twins, scores, problem.top),
        )


def pruned_rounds(store: Store, problem: Problem) -> Rounds:
    twins = Twins(problem)
    graph, keep = twins.graph, max(10, problem.top // 2)
    steps = _for_each(store, "simrank/steps", range(twins.size), graph | {"breadth": 2 * keep})
    fixed: Row = {"back": [row["back"] for row in steps], "venues": [dict(row["venues"]) for row in steps]}
    fixed |= graph | {"keep": keep, "top": problem.top}
    rows: list[Row] = [
        {"kept": {"nodes": [node], "scores": [1 / copies]}, "total": 0.0} for node, copies in enumerate(graph["copies"])
    ]
    corrections = np.zeros(len(problem.members))
    unsettled = list(range(twins.size))

    def best() -> Best:
        return twins.parted([rows[item]["best"] for item in twins.items], [rows[item]["twins"] for item in twins.items])

    while unsettled:
        kept = [row["kept"] for row in rows]
        links = sorted({link for node in unsettled for link in graph["links"][node]})
        found = store.read("simrank/pruned_corrections", **graph | {"links": links, "kept": kept})
        corrections[links] = found[0]["corrections"]
        state = fixed | {"kept": kept, "corrections": corrections.tolist()}
        renewed = _for_each(store, "simrank/pruned_round", unsettled, state, steps)
        unsettled = [new["node"] for new in renewed if new["total"] > _SETTLED * rows[new["node"]]["total"]]
        for new in renewed:
            rows[new["node"]] = new
        yield 1 - len(unsettled) / twins.size, best


def fingerprint_rounds(store: Store, problem: Problem) -> Rounds:
    size, items, draw = len(problem.links), problem.items, random.Random(0)
    neighbours = [[size + link for link in links] for links in problem.links] + problem.members
    walks = int(np.clip(_WALKS_IN_ALL // len(items), *_WALKS))
    salts = [[draw.getrandbits(31) for _ in range(_WALK_STEPS)] for _ in range(walks)]
    known: Best = [{"nodes": [], "scores": []} for _ in range(size)]
    at_once = int(np.clip(_WALKERS_A_ROUND // len(items), 1, walks // _FEWEST_ROUNDS))

    def best() -> Best:
        return [{key: values[: problem.top] for key, values in known[item].items()} for item in items]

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
        yield min(1, (start + at_once) / walks), best


def _best(twins: Twins, scores: Floats, top: int) -> Best:
    others = ((scores - np.diag(scores.diagonal())) * twins.graph["isCandidate"])[twins.items]
    best = [row.argsort(kind="stable")[: min(top, np.count_nonzero(row))] for row in -others]
    lists = [{"nodes": nodes.tolist(), "scores": row[nodes].tolist()} for row, nodes in zip(others, best, strict=True)]
    return twins.parted(lists, scores.diagonal()[twins.items].tolist())


def _too_large(limit: str, found: int) -> CkgError:
    return CkgError(
        f"Exact SimRank scores every pair, and is limited to {limit}; here there are {found:,}. "
        "Use --method pruned, or narrow the graph with --since, --until or --org."
    )


def _for_each(
    store: Store, name: str, nodes: Sequence[int], parameters: dict[str, Any], steps: list[Row] | None = None
) -> list[Row]:
    """One row a node, in order. Each thread is sent the steps of its own nodes only."""
    threads = min(os.cpu_count() or 1, _MOST_THREADS, 1 + len(nodes) // _FEWEST_NODES_A_THREAD)

    def share(first: int) -> list[Row]:
        own = list(nodes[first::threads])
        out = {"out": [steps[node]["out"] for node in own]} if steps else {}
        return list(store.read(name, nodes=own, **parameters, **out)[0]["nodes"])

    with ThreadPoolExecutor(threads) as pool:
        rows = [row for part in pool.map(share, range(threads)) for row in part]
    return sorted(rows, key=lambda row: row["node"])
