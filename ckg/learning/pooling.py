"""Whom to judge for a topic: the first of several rankings, so that no one method decides what is seen."""

from collections import defaultdict

from ckg.learning import ranker
from ckg.learning.features import default_ranking
from ckg.store import Row, Store
from ckg.text.terms import count_terms

EVERYONE = 5000  # about as many people as the documents that vote can have


def pool(store: Store, text: str, top: int) -> list[Row]:
    """Rows of experts/rank, in its order, each with the `methods` that have them in their first `top`."""
    rows = default_ranking(store, text, EVERYONE)
    among = [row["id"] for row in rows]
    rankings = {
        "vote": rows,
        "count": sorted(rows, key=lambda row: -row["matches"]),
        "strength": sorted(rows, key=lambda row: -row["score"] / row["matches"] ** 0.5),
        "profile": store.read("learning/profile_scores", among=among, stems=count_terms([text]).stems),
    }
    if store.read("learning/ranker"):
        rankings["learned"] = ranker.rerank(store, text, rows)
    methods = defaultdict(list)
    for method, ranking in rankings.items():
        for row in ranking[:top]:
            methods[row["id"]].append(method)
    return [row | {"methods": methods[row["id"]]} for row in rows if row["id"] in methods]
