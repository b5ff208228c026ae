"""SimRank in Cypher beside networkx and scipy on about 2,000 nodes of acl, and on all of acl."""

import gzip
import json
import os
import random
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from statistics import median
from unittest.mock import patch

import networkx as nx
from networkx.algorithms.bipartite import biadjacency_matrix

from bench.harness import ACL, WORK, Figure, acl, home, loaded, milliseconds, p95, run_cli, seconds
from ckg import Graph
from ckg.network.reading import read_network
from ckg.network.selection import Selection
from ckg.server import process
from ckg.server.home import Home
from ckg.simrank.problem import Problem
from ckg.simrank.rounds import exact_rounds, pruned_rounds
from tests.oracles.simrank import bibliography, converged, ndcg, scipy_rounds

NODES = 2_000


def quality() -> Iterator[Figure]:
    graph, peer = _sample()
    with graph:
        truth = converged(peer, "person")
        exact = graph.simrank(method="exact")
        error = max(abs(row.score - truth[row.id][row.other]) for row in exact.itertuples())
        yield Figure(f"exact: largest difference from networkx, {len(peer):,} nodes", f"{error:.1e}", "1e-6")
        for method in ("pruned", "fingerprint", "linkclus"):
            found = graph.simrank(method=method).groupby("id")["other"].agg(list)
            targets = (".98", ".995") if method == "pruned" else ()
            yield Figure(f"{method}: nDCG@10 against exact", f"{ndcg(found, truth):.4f}", *targets)
        some = {person: truth[person] for person in random.Random(0).sample(sorted(truth), 200)}
        found = graph.similar(people=some, method="simrank").groupby("person")["id"].agg(list)
        yield Figure("one person on demand: nDCG@10 against exact", f"{ndcg(found, some):.4f}")


def speed() -> Iterator[Figure]:
    graph, peer = _sample()
    with graph:
        problem = Problem.of(read_network(graph.store, Selection("person"), texts=False), False, 0.8, 10)
        rounds = len(list(pruned_rounds(graph.store, problem)))
        ours = median(milliseconds(lambda _: list(pruned_rounds(graph.store, problem))[-1][1](), range(5), range(5)))
        # Each call asks for another decay, or it would be answered from the store.
        decays = [0.8 + n * 1e-9 for n in range(6)]
        whole = median(milliseconds(lambda decay: graph.simrank(decay=decay), decays[3:], decays[:3]))
        theirs = 1000 * seconds(lambda: _networkx_iterations(peer, 2 * rounds))
        links = biadjacency_matrix(peer, [node for node in peer if node[0] != "publication"], dtype=float)
        by_scipy = 1000 * seconds(lambda: list(islice(scipy_rounds(links.tocsr()), rounds)))
        yield Figure(
            f"pruned against networkx, {len(peer):,} nodes, {2 * rounds} iterations",
            f"{theirs / ours:.1f}x ({ours:.0f} ms)",
            "5x",
            "20x",
            f"networkx {theirs:.0f} ms; the scipy formulation {by_scipy:.0f} ms",
        )
        yield Figure("the same with reading the graph and storing the edges", f"{theirs / whole:.1f}x ({whole:.0f} ms)")
        exact = 1000 * seconds(lambda: list(islice(exact_rounds(graph.store, problem), rounds)))
        yield Figure(f"exact in Cypher, {2 * rounds} iterations", f"{exact:.0f} ms")
    with acl() as graph:
        people = graph.query("MATCH (p:Person) RETURN p.id AS id ORDER BY p.papers DESC, id")["id"].tolist()
        drawn = random.Random(0).sample(people, 150)
        for name, asked in (("100 random people", drawn[:100]), ("the 50 most prolific", people[:50])):
            times = milliseconds(lambda person: graph.similar(person, method="simrank"), asked, drawn[100:])
            measure = f"one person on demand on acl, {name}: median; p95"
            yield Figure(measure, f"{median(times):.0f} ms; {p95(times):.0f} ms", "1 s", "0.2 s")


def scale() -> Iterator[Figure]:
    process.stop(Home.at(home("acl")))
    # Half of CKG_MEMORY is heap.
    with patch.dict(os.environ, CKG_MEMORY="8g"), acl() as graph:
        _forget(graph)
        printed: list[str] = []
        taken = seconds(lambda: printed.append(run_cli(graph, "simrank", "--top", 20, "--format", "csv")))
        pairs = printed[0].count("\n") - 1
        measure = f"`ckg simrank --top 20` on all of acl, 4 GB heap ({pairs:,} pairs stored and printed)"
        yield Figure(measure, f"{taken / 60:.1f} min", "15 min", "3 min")
        _forget(graph)


def _sample() -> tuple[Graph, nx.Graph]:
    """Random papers, until they have NODES with their authors and venues."""
    papers = []
    for file in ACL:
        with gzip.open(file, "rt", encoding="utf-8") as lines:
            papers += map(json.loads, lines)
    random.Random(0).shuffle(papers)
    count = next(count for count in range(100, len(papers), 5) if len(bibliography(papers[:count])) >= NODES)
    WORK.mkdir(parents=True, exist_ok=True)
    file = WORK / "acl-sample.jsonl"
    file.write_text("".join(json.dumps(paper) + "\n" for paper in papers[:count]), "utf-8")
    return loaded("acl-sample", file), bibliography(papers[:count])


def _networkx_iterations(graph: nx.Graph, iterations: int) -> None:
    with suppress(nx.ExceededMaxIterations):
        nx.simrank_similarity(graph, importance_factor=0.8, max_iterations=iterations, tolerance=0)


def _forget(graph: Graph) -> None:
    graph.store.write("store/set_computed", name="simrank/person", settings=None)
    graph.store.write_in_batches("invalidate/simrank")
