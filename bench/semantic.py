"""What --semantic does for experts, similar and match. A first run embeds about 14,000 documents."""

import gzip
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import pandas as pd

from bench.harness import DATA, FACULTY, WORK, Figure, loaded
from bench.reviewing import mean_loss
from ckg import Graph
from ckg.semantic import encoder, stored

AMINER = DATA / "aminer-experts"


def quality() -> Iterator[Figure]:
    # The ten draws ask for the same texts again and again.
    model = encoder.load(stored.DEFAULT_MODEL)
    model._vector = cache(model._vector)
    yield from _experts()
    yield from _similar()
    yield Figure("reviewers loss, semantic", mean_loss(semantic=True), ".215", ".19", "published: ensemble .21")


def _experts() -> Iterator[Figure]:
    qrels, topics = DATA / "faculty-profiles/qrels.txt", DATA / "faculty-profiles/topics.tsv"
    judged = {line.split()[2] for line in qrels.read_text("utf-8").splitlines()}
    with loaded("faculty-semantic", *FACULTY) as graph:
        lexical, semantic = (
            _map(graph, graph.experts(topics=topics, among=judged, top=len(judged), semantic=on), qrels)
            for on in (False, True)
        )
    yield Figure("experts MAP, faculty-profiles, judged people", semantic, ".54", ".58", f"lexical {lexical}")


def _similar() -> Iterator[Figure]:
    qrels = AMINER / "similar_qrels.txt.gz"
    with gzip.open(qrels, "rt", encoding="utf-8") as lines:
        judged = sorted({line.split()[0] for line in lines})
    with loaded("aminer-semantic", AMINER / "publications.jsonl.gz") as graph:
        found = graph.similar(people=judged, among=judged, top=len(judged), semantic=True)
        yield Figure("similar MAP, aminer-experts, judged people", _map(graph, found, qrels), ".52", ".56")


def _map(graph: Graph, found: pd.DataFrame, qrels: Path) -> str:
    rows = found[[found.columns[0], "id", "rank", "score"]].values
    run = WORK / "semantic.trec"
    run.write_text("".join(f"{query} Q0 {key} {rank} {score} ckg\n" for query, key, rank, score in rows), "utf-8")
    measures = graph.evaluate_ranking(run, qrels)
    return f"{measures['value'][measures['measure'].str.lower() == 'map'].item():.3f}"
