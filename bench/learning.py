"""Labels saved by active learning on mq2008, and the learned ranker on aminer-experts."""

from collections.abc import Iterator

import pandas as pd

from bench.harness import DATA, Figure, home, loaded
from ckg import Graph

SHARE = 0.97


def quality() -> Iterator[Figure]:
    parts = sorted(DATA.glob("mq2008/S*.txt*"))
    with Graph(home("unused")) as graph:
        folds = [
            graph.learn_simulate(
                *(parts[(fold + part) % 5] for part in range(3)),
                test=parts[(fold + 4) % 5],
                strategies=["random", "elo-two-stage"],
                labels=2500,
            )
            for fold in range(5)
        ]
    curves = pd.concat(folds)
    full = curves[curves.strategy == "all"].ndcg10.mean()
    means = curves.groupby(["strategy", "labels"]).ndcg10.mean()
    active, random = (
        means[name].ge(SHARE * full).loc[lambda is_there: is_there].index.min() for name in ("elo-two-stage", "random")
    )
    yield Figure(
        f"mq2008, labels to reach 97% of the full nDCG@10 of {full:.3f}, two-stage ELO",
        f"{active:,}, or {active / random:.2f} of random's",
        "half",
        "a quarter",
        f"random queries: {random:,}",
    )

    folder = DATA / "aminer-experts"
    with loaded("aminer-experts", folder / "publications.jsonl.gz") as graph:
        graph.judge_import(folder / "qrels.txt", topics=folder / "topics.tsv")
        found = graph.learn().set_index("measure").value
        graph.learn(forget=True)  # other suites measure the default on this graph
    default, learned = found["default nDCG@10"], found["learned nDCG@10"]
    yield Figure(
        "aminer-experts nDCG@10 after `learn`, leaving one topic out",
        f"{learned:.3f}, {learned / default - 1:+.0%}",
        "no worse",
        "+20%",
        f"the default: {default:.3f}",
    )
