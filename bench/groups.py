"""Groups on acl's labelled people and venues, and the comparison of the LinkClus slides."""

import csv
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice
from statistics import fmean

import numpy as np
from scipy import sparse

from bench.harness import DATA, WORK, Figure, acl, loaded, seconds
from ckg import Graph, plots
from ckg.api.groups import DECAY, NEIGHBOURS
from ckg.evaluation.groups import score
from ckg.groups.clarans import clarans, through_neighbours
from ckg.groups.linkage import Linkage
from ckg.groups.linkclus import cut, linkclus, linkclus_rounds
from ckg.groups.recom import recom_rounds
from ckg.network.matrices import Ints, strongest
from ckg.network.reading import Network, read_network
from ckg.network.selection import Selection
from ckg.simrank.problem import Problem
from ckg.simrank.running import ROUNDS
from tests.oracles.simrank import scipy_rounds

LABELS = DATA / "acl/labels.csv"
K = 9
ITERATIONS = 5
METHODS = ("SimRank", "P-SimRank", "F-SimRank", "ReCoM", "LinkClus", "LinkClus (CLARANS)")


def quality() -> Iterator[Figure]:
    with acl() as graph:
        for of, among, targets in (
            ("person", _prolific(graph, _labelled("person")), (".45", ".60")),
            ("venue", _labelled("venue"), (".63", ".75")),
        ):
            found = score(graph.store, graph.groups(of, K, among=among), LABELS)
            measure = f"default groups of the {len(among)} labelled, --of {of}, k = {K}: NMI"
            yield Figure(
                measure, f"{found['nmi']:.3f}", *targets, f"pair accuracy {found['pair_accuracy']:.3f}"
            )
        for of, among in (("person", _prolific(graph, None)), ("venue", None)):
            found = graph.groups(of, K, among=among)
            measure = f"the same when all {len(found):,} are grouped, and the labelled ones scored"
            yield Figure(measure, f"{score(graph.store, found, LABELS)['nmi']:.3f}")
        yield _against_exact(graph, _network(graph, _labelled("person")))
    with loaded("news-stream", DATA / "news-stream/documents.jsonl.gz") as graph:
        for method in ("consensus", "recom", "linkclus"):
            found = score(
                graph.store, graph.groups("post", 152, method=method), DATA / "news-stream/labels.csv"
            )
            yield Figure(f"news-stream posts in 152 groups by {method}: NMI", f"{found['nmi']:.3f}")


def speed() -> Iterator[Figure]:
    with acl() as graph:
        sizes, times = [], []
        for until in ("1995", "2005", "2012"):
            network = read_network(graph.store, Selection("person", until=until), texts=False)
            sizes.append(network.links.nnz)
            times.append(seconds(partial(linkclus, Linkage.among_kinds(network, False), DECAY)))
        yield Figure(
            "LinkClus: time grows with the links to the power of",
            f"{np.polyfit(np.log(sizes), np.log(times), 1)[0]:.2f}",
            "near 1",
            beside="; ".join(
                f"{size:,} links {taken:.1f} s" for size, taken in zip(sizes, times, strict=True)
            ),
        )
        graph.groups(k=1, until=1970)
        yield Figure(
            f"default groups of everyone in acl, k = {K}", f"{seconds(partial(graph.groups, k=K)):.0f} s"
        )


def scale() -> Iterator[Figure]:
    with acl() as graph:
        yield from comparison(graph)
        yield _against_exact(graph, _network(graph, None))


def comparison(graph: Graph) -> Iterator[Figure]:
    """The slides' two tables and their plot. People and venues are grouped in one network, as there."""
    people = _network(graph, _labelled("person"))
    venues = replace(
        people, of="venue", items=[{"id": name} for name in people.venue_names], links=people.venues
    )
    with plots.drawing(WORK / "linkclus-comparison.png") as axes:
        for terms in (False, True):
            for colour, method in enumerate(METHODS):
                accuracies, taken = _iterated(graph, people, method, terms)
                of_venues = _iterated(graph, venues, method, terms)[0][-1]
                name = f"{method}, with{'' if terms else 'out'} terms"
                yield Figure(
                    f"{name}: pair accuracy of people; of venues",
                    f"{accuracies[-1]:.3f}; {of_venues:.3f}",
                    beside=f"{len(accuracies)} iterations of {taken:.2f} s",
                )
                iterations = range(1, len(accuracies) + 1)
                axes.plot(iterations, accuracies, f"C{colour}{'x--' if terms else 'o-'}", label=name)
        axes.set(xlabel="iteration", ylabel="pair accuracy", xticks=range(1, ITERATIONS + 1))
        axes.set_title(f"{len(people.items)} people of the ACL Anthology in {K} groups")
        axes.legend(loc="center left", bbox_to_anchor=(1, 0.5), frameon=False)


def _iterated(graph: Graph, network: Network, method: str, terms: bool) -> tuple[list[float], float]:
    """The accuracy after each iteration, and the mean time of one, without that of finding medoids."""
    accuracies, times, start = [], [], time.perf_counter()
    for groups in islice(_iterations(graph, network, method, terms), ITERATIONS):
        times.append(time.perf_counter() - start)
        accuracies.append(_accuracy(graph, network, groups()))
        start = time.perf_counter()
    return accuracies, fmean(times)


def _iterations(graph: Graph, network: Network, method: str, terms: bool) -> Iterator[Callable[[], Ints]]:
    size = len(network.items)
    if method == "ReCoM":
        for groups in recom_rounds(Linkage.among_kinds(network, terms), K):
            yield groups.copy
    elif method.startswith("LinkClus"):
        for tree in linkclus_rounds(Linkage.among_kinds(network, terms), DECAY):
            yield (
                partial(cut, tree, K)
                if method == "LinkClus"
                else partial(clarans, tree.similarity_to, size, K)
            )
    else:
        problem = Problem.of(network, terms, DECAY, NEIGHBOURS)
        rounds = ROUNDS[{"SimRank": "exact", "P-SimRank": "pruned", "F-SimRank": "fingerprint"}[method]]
        for _, best in rounds(graph.store, problem):
            yield partial(clarans, through_neighbours(problem.scores(best())), size, K)


def _against_exact(graph: Graph, network: Network) -> Figure:
    """Exact scores come from scipy, which has no limit of size. The better use of them counts."""
    size = len(network.items)
    links = sparse.vstack([network.links, network.venues], "csr")
    exact = next(islice(scipy_rounds(links), 7, None))[:size, :size]
    best = strongest(sparse.csr_array(exact - np.eye(size)), NEIGHBOURS)
    theirs = [
        _accuracy(graph, network, clarans(scores, size, K))
        for scores in (exact.__getitem__, through_neighbours(best))
    ]
    ours = _accuracy(graph, network, cut(linkclus(Linkage.among_kinds(network, False), DECAY), K))
    return Figure(
        f"LinkClus minus exact SimRank, pair accuracy, {size:,} people with 10+ papers",
        f"{ours - max(theirs):+.3f}",
        "-.03",
        "0",
        f"LinkClus {ours:.3f}; CLARANS on all exact scores {theirs[0]:.3f}, on the best {theirs[1]:.3f}",
    )


def _accuracy(graph: Graph, network: Network, groups: Ints) -> float:
    found = {item["id"]: group for item, group in zip(network.items, groups.tolist(), strict=True)}
    return score(graph.store, found, LABELS)["pair_accuracy"]


def _network(graph: Graph, among: list[str] | None) -> Network:
    return read_network(graph.store, Selection("person", _prolific(graph, among)))


def _prolific(graph: Graph, among: list[str] | None) -> list[str]:
    found = graph.query("MATCH (p:Person) WHERE p.papers >= 10 RETURN p.id AS id")["id"]
    return sorted(found if among is None else set(found) & set(among))


def _labelled(kind: str) -> list[str]:
    with LABELS.open(encoding="utf-8") as file:
        return sorted({row["id"] for row in csv.DictReader(file) if row["kind"] == kind})
