"""experts and similar: MAP on two sets, and time on acl and faculty-profiles."""

import random
import statistics
import tempfile
from collections.abc import Iterator
from pathlib import Path

from bench.harness import DATA, FACULTY, Figure, acl, loaded, milliseconds, p95, run_cli
from ckg import Graph
from ckg.files.trec import read_qrels

DEPTH = 1000


def sets() -> dict[str, Graph]:
    return {
        "aminer-experts": loaded("aminer-experts", DATA / "aminer-experts/publications.jsonl.gz"),
        "faculty-profiles": loaded("faculty-profiles", *FACULTY),
    }


def mean_ap(graph: Graph, ranking, query: str, qrels: Path) -> float:
    with tempfile.TemporaryDirectory() as folder:
        run = Path(folder) / "run"
        ranking.assign(q0="Q0", tag="ckg")[[query, "q0", "id", "rank", "score", "tag"]].to_csv(
            run, sep=" ", header=False, index=False
        )
        return graph.evaluate_ranking(run, qrels).set_index("measure").value["MAP"]


def judged(qrels: Path) -> list[str]:
    return sorted({one for topic, grades in read_qrels(qrels).items() for one in grades})


def experts_map(graph: Graph, name: str, **options) -> float:
    qrels = DATA / name / "qrels.txt"
    among = judged(qrels) if name == "faculty-profiles" else None  # as each set's SOURCE.md says
    found = graph.experts(topics=DATA / name / "topics.tsv", top=DEPTH, among=among, **options)
    return mean_ap(graph, found, "topic", qrels)


def similar_map(graph: Graph, name: str, **options) -> float:
    qrels = next((DATA / name).glob("similar_qrels.*"))
    found = graph.similar(people=list(read_qrels(qrels)), top=DEPTH, among=judged(qrels), **options)
    return mean_ap(graph, found, "person", qrels)


def quality() -> Iterator[Figure]:
    targets = {
        "aminer-experts": (".10", ".13", ".48", ".53"),
        "faculty-profiles": (".46", ".52", ".56", ".58"),
    }
    for name, graph in sets().items():
        yield Figure(f"experts MAP, {name}", f"{experts_map(graph, name):.3f}", *targets[name][:2])
        paper = ", ".join(f"{method} {similar_map(graph, name, method=method):.3f}" for method in ("bow", "pei"))
        yield Figure(f"similar MAP, {name}", f"{similar_map(graph, name):.3f}", *targets[name][2:], paper)
    yield Figure(
        "`similar` on acl: top 10 kept by the shortlist, against one six times as long",
        f"{shortlist_recall(acl()):.3f}",
    )


def shortlist_recall(graph: Graph) -> float:
    """Against a top 200, whose shortlist is six times as long and stands in for scoring everyone."""
    people = samples(graph, 100, seed=2)[1]
    found = [(graph.similar(one)["id"], graph.similar(one, top=200)["id"][:10]) for one in people]
    return statistics.mean(best.isin(short).mean() for short, best in found if len(best))


def samples(graph: Graph, count: int, seed: int = 1) -> tuple[list[str], list[str]]:
    """Phrases of two or three words out of titles, and people drawn in proportion to their papers."""
    with graph.store.session() as session:
        rows = session.run(
            "MATCH (paper:Publication) WITH paper ORDER BY paper.id LIMIT 100000 "
            "MATCH (paper)<-[:WROTE {position: 0}]-(person) RETURN paper.title, person.id"
        ).values()
    draw = random.Random(seed)
    rows = draw.sample(sorted(rows), count)
    titles = [[word for word in title.split() if len(word) > 3] or ["language"] for title, _ in rows]
    return [" ".join(words[-draw.choice((2, 3)) :]) for words in titles], [person for _, person in rows]


def timings(graph: Graph) -> dict[str, list[float]]:
    phrases, people = samples(graph, 300)
    return {
        "experts": milliseconds(graph.experts, phrases[200:], phrases[:200]),
        "similar": milliseconds(graph.similar, people[200:], people[:200]),
        "ckg experts": milliseconds(lambda text: run_cli(graph, "experts", text), phrases[:9]),
        "ckg similar": milliseconds(lambda person: run_cli(graph, "similar", person), people[:9]),
    }


def speed() -> Iterator[Figure]:
    targets = {
        "experts": ("100 ms", "30 ms"),
        "similar": ("200 ms", "50 ms"),
        "ckg experts": ("1 s", "0.5 s"),
    }
    for name, graph in (("acl", acl()), ("faculty-profiles", loaded("faculty-profiles", *FACULTY))):
        for call, times in timings(graph).items():
            kind = "whole process" if call.startswith("ckg") else "warm, API"
            value = f"{statistics.median(times):.0f} ms (p95 {p95(times):.0f})"
            yield Figure(f"`{call}` on {name}, {kind}", value, *(targets.get(call, ()) if name == "acl" else ()))
