"""Groups on acl's labelled people and venues, and the comparison of the LinkClus slides."""

import csv
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Any, NamedTuple
from unittest.mock import patch

import numpy as np
from scipy import sparse

from bench.harness import DATA, WORK, Figure, acl, loaded, seconds
from ckg import Graph, plots
from ckg.evaluation.groups import score
from ckg.groups.clarans import clarans, through_neighbours
from ckg.groups.linkage import Linkage
from ckg.groups.linkclus import cut, linkclus, linkclus_rounds
from ckg.groups.recom import recom_rounds
from ckg.groups.simtree import SimTree
from ckg.matrices import Floats, Ints, strongest
from ckg.network import DECAY
from ckg.network.reading import Network, read_network
from ckg.network.selection import Selection
from ckg.simrank.problem import Problem
from ckg.simrank.running import NEIGHBOURS, ROUNDS, simrank_scores
from tests.oracles.simrank import scipy_rounds

LABELS = DATA / "acl/labels.csv"
K = 9
ITERATIONS = 5


class Run(NamedTuple):
    method: str
    people: list[Ints]  # their groups after each iteration
    venues: Ints  # after the last
    seconds: float  # an iteration, without the finding of groups


def quality() -> Iterator[Figure]:
    with acl() as graph:
        for of, among, targets in (
            ("person", _prolific(graph, _labelled("person")), (".45", ".60")),
            ("venue", _labelled("venue"), (".63", ".75")),
        ):
            found = score(graph.store, graph.groups(of, K, among=among), LABELS)
            measure = f"default groups of the {len(among)} labelled, --of {of}, k = {K}: NMI"
            yield Figure(measure, f"{found['nmi']:.3f}", *targets, f"pair accuracy {found['pair_accuracy']:.3f}")
        for of, among in (("person", _prolific(graph, None)), ("venue", None)):
            found = graph.groups(of, K, among=among)
            measure = f"the same when all {len(found):,} are grouped, and the labelled ones scored"
            yield Figure(measure, f"{score(graph.store, found, LABELS)['nmi']:.3f}")
        yield _against_exact(graph, _network(graph, _labelled("person")))
    with loaded("news-stream", DATA / "news-stream/documents.jsonl.gz") as graph:
        for method in ("consensus", "recom", "linkclus"):
            found = score(graph.store, graph.groups("post", 152, method=method), DATA / "news-stream/labels.csv")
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
            beside="; ".join(f"{size:,} links {taken:.1f} s" for size, taken in zip(sizes, times, strict=True)),
        )
        graph.groups(k=1, until=1970)
        yield Figure(f"default groups of everyone in acl, k = {K}", f"{seconds(partial(graph.groups, k=K)):.0f} s")


def scale() -> Iterator[Figure]:
    with acl() as graph:
        yield from comparison(graph)
        yield _against_exact(graph, _network(graph, None))


def comparison(graph: Graph) -> Iterator[Figure]:
    """The slides' two tables and their plot. People and venues are grouped in one network, as there."""
    people = _network(graph, _labelled("person"))
    items = [{"id": name} for name in people.venue_names]
    venues = replace(people, of="venue", items=items, links=people.venues, people=people.links)
    with plots.drawing(WORK / "linkclus-comparison.png") as axes:
        for terms in (False, True):
            runs = (
                run
                for method in (_exact, _estimated, _recom, _linkclus)
                for run in method(graph, people, venues, terms)
            )
            for colour, run in enumerate(runs):
                accuracies = [_accuracy(graph, people, groups) for groups in run.people]
                name = f"{run.method}, with{'' if terms else 'out'} terms"
                yield Figure(
                    f"{name}: pair accuracy of people; of venues",
                    f"{accuracies[-1]:.3f}; {_accuracy(graph, venues, run.venues):.3f}",
                    beside=f"{run.seconds:.2f} s an iteration",
                )
                style = f"C{colour}{'x--' if terms else 'o-'}"
                axes.plot(range(1, len(accuracies) + 1), accuracies, style, label=name)
        axes.set(xlabel="iteration", ylabel="pair accuracy", xticks=range(1, ITERATIONS + 1))
        axes.set_title(f"{len(people.items)} people of the ACL Anthology in {K} groups")
        axes.legend(loc="center left", bbox_to_anchor=(1, 0.5), frameon=False)


def _exact(graph: Graph, people: Network, venues: Network, terms: bool) -> Iterator[Run]:
    """One round is timed in Cypher. The scores come from scipy, which gives the same ones sooner."""
    problem = Problem.of(people, terms, DECAY, NEIGHBOURS)
    with patch("ckg.simrank.rounds.MOST_EXACT_STEPS", np.inf):
        taken = seconds(lambda: next(ROUNDS["exact"](graph.store, problem)))
    rows = [node for node, links in enumerate(problem.links) for _ in links]
    links = sparse.csr_array((np.ones(len(rows)), (rows, np.concatenate(problem.links))))
    scores, first = list(islice(scipy_rounds(links), ITERATIONS)), problem.first_venue
    of_people = [_medoids(_best(one[:first, :first])) for one in scores]
    yield Run("SimRank", of_people, _medoids(_best(scores[-1][first:, first:])), taken)


def _estimated(graph: Graph, people: Network, venues: Network, terms: bool) -> Iterator[Run]:
    """An iteration of F-SimRank is a fifth of its walks."""
    problem, of_venues = (Problem.of(network, terms, DECAY, NEIGHBOURS) for network in (people, venues))
    for name, method in (("P-SimRank", "pruned"), ("F-SimRank", "fingerprint")):
        scores, taken = _timed(problem.scores(best()) for _, best in ROUNDS[method](graph.store, problem))
        yield Run(name, list(map(_medoids, scores)), _medoids(simrank_scores(graph.store, of_venues, method)), taken)


def _recom(graph: Graph, people: Network, venues: Network, terms: bool) -> Iterator[Run]:
    groups, taken = _timed(recom_rounds(Linkage.among_kinds(people, terms), K))
    yield Run("ReCoM", [one["person"] for one in groups], groups[-1]["venue"], taken)


def _linkclus(graph: Graph, people: Network, venues: Network, terms: bool) -> Iterator[Run]:
    def by_medoids(tree: SimTree, k: int) -> Ints:
        return clarans(tree.similarity_to, len(tree.levels[0].parents), k)

    trees, taken = _timed(linkclus_rounds(Linkage.among_kinds(people, terms), DECAY))
    for name, grouped in (("LinkClus", cut), ("LinkClus (CLARANS)", by_medoids)):
        yield Run(name, [grouped(one["person"], K) for one in trees], grouped(trees[-1]["venue"], K), taken)


def _timed(iterations: Iterator[Any]) -> tuple[list[Any], float]:
    results: list[Any] = []
    taken = seconds(lambda: results.extend(islice(iterations, ITERATIONS)))
    return results, taken / len(results)


def _best(scores: Floats) -> sparse.csr_array:
    return strongest(sparse.csr_array(scores - np.eye(len(scores))), NEIGHBOURS)


def _medoids(best: sparse.csr_array) -> Ints:
    return clarans(through_neighbours(best), best.shape[0], K)


def _against_exact(graph: Graph, network: Network) -> Figure:
    """Exact scores come from scipy, which has no limit of size. The better use of them counts."""
    size = len(network.items)
    links = sparse.vstack([network.links, network.venues], "csr")
    exact = next(islice(scipy_rounds(links), 7, None))[:size, :size]
    medoids = clarans(exact.__getitem__, size, K), _medoids(_best(exact))
    theirs = [_accuracy(graph, network, groups) for groups in medoids]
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
