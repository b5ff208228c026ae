"""The top 5 chains on acl's three sets of pairs, beside networkx, igraph and scipy on the same ordering."""

import csv
from collections.abc import Callable, Iterator
from itertools import islice
from statistics import fmean, median

import igraph
import networkx as nx
import numpy as np
from scipy.sparse.csgraph import yen

from bench.harness import ACL, DATA, Figure, acl, milliseconds, p95
from bench.reviewing import records
from ckg.paths import chains
from tests.oracles.chains import HOP, coauthor_graph, weight

Pair = tuple[str, str]
Peer = Callable[[Pair], list[float]]  # gives the weights of the best chains

SETS = ("random", "same_field", "cross_field")
TOP = 5
RULES = chains.Rules(TOP, 7, (), since=None, until=None, max_authors=None, organizations=False, ties=None)
SAMPLE = 30  # a peer takes up to a second a pair


def speed() -> Iterator[Figure]:
    oracle = coauthor_graph(paper for file in ACL for paper in records(file))
    peers = _peers(oracle)
    sets = {name: _pairs(name) for name in SETS}
    trial = [pair for pairs in sets.values() for pair in pairs[:3]]
    means = {name: fmean(milliseconds(peer, trial)) for name, peer in peers.items()}
    fastest = min(means, key=lambda name: means[name])
    beside = ", ".join(f"{name} {mean:,.0f} ms" for name, mean in means.items())
    yield Figure(f"fastest peer, mean of {len(trial)} pairs", fastest, beside=beside)
    with acl() as graph:
        graph.path(pairs=[pair[::-1] for pair in sets["random"][-300:]])
        for name, pairs in sets.items():
            # The search with its evidence, which is what `ckg path --pairs` times.
            ours, found = _timed(lambda pair: chains.best(graph.store, *pair, None, RULES), pairs)
            theirs, weights = _timed(peers[fastest], pairs[:SAMPLE])
            agreeing = sum(
                [weight(oracle, row["ids"]) for row in rows] == [one for one in expected if one < 8 * HOP]
                for rows, expected in zip(found, weights, strict=False)
            )
            yield Figure(f"{name}: pairs whose top {TOP} cost what the peer's do", f"{agreeing} of {SAMPLE}")
            whole = milliseconds(lambda pair: graph.path(*pair, top=TOP), pairs[:SAMPLE])
            for label, average, times in (
                ("median", median, ours),
                ("mean", fmean, ours),
                ("median of a whole Graph.path call", median, whole),
            ):
                mine, peer = average(times[:SAMPLE]), average(theirs)
                value = f"{peer / mine:.0f}x ({mine:.1f} ms)"
                yield Figure(f"{name}: {label}, {SAMPLE} pairs", value, "10x", "30x", f"{fastest} {peer:.0f} ms")
            yield Figure(f"{name}: p95 of {len(pairs):,} pairs", f"{p95(ours):.0f} ms", "150 ms", "50 ms")


def _timed(call: Callable[[Pair], object], pairs: list[Pair]) -> tuple[list[float], list]:
    answers = []
    return milliseconds(lambda pair: answers.append(call(pair)), pairs), answers


def _pairs(name: str) -> list[Pair]:
    with (DATA / f"acl/pairs_{name}.csv").open(encoding="utf-8") as file:
        return [(row["source"], row["target"]) for row in csv.DictReader(file)]


def _peers(oracle: nx.Graph) -> dict[str, Peer]:
    people = list(oracle)
    number = {person: place for place, person in enumerate(people)}
    matrix = nx.to_scipy_sparse_array(oracle, dtype=float)
    matrix.indices, matrix.indptr = matrix.indices.astype(np.int32), matrix.indptr.astype(np.int32)
    network = igraph.Graph.from_networkx(oracle)

    def by_networkx(pair: Pair) -> list[float]:
        return [weight(oracle, chain) for chain in islice(nx.shortest_simple_paths(oracle, *pair, "weight"), TOP)]

    def by_igraph(pair: Pair) -> list[float]:
        chains = network.get_k_shortest_paths(*map(number.get, pair), k=TOP, weights="weight")
        return [weight(oracle, [people[place] for place in chain]) for chain in chains]

    def by_scipy(pair: Pair) -> list[float]:
        return yen(matrix, *map(number.get, pair), TOP).tolist()

    return {"networkx": by_networkx, "igraph": by_igraph, "scipy": by_scipy}
