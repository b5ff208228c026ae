"""A topic's candidates, and the numbers that the ranker weighs for each."""

from collections.abc import Sequence

import numpy as np

from ckg.matrices import Floats
from ckg.store import Row, Store
from ckg.text.terms import count_terms

FEATURES = (
    *("score", "rank", "matches", "strength", "on_topic"),  # text
    *("papers", "focus", "citations"),  # output
    *("first", "last", "matched_year"),  # recency
    *("venues", "venue_fit"),
    *("coauthors", "peer_score"),  # network
)


def default_ranking(store: Store, text: str, top: int) -> list[Row]:
    return store.read("experts/rank", text=text, top=top, since=None, until=None, among=None, near=None)


def features(store: Store, text: str, candidates: Sequence[Row]) -> Floats:
    """A row for each row of experts/rank, as differences from their mean, so that topics compare."""
    # A stem may end in a letter that its words lack: mining becomes mine, and study studi.
    stems = [stem.rstrip("ei") or stem for stem in count_terms([text]).stems]
    sent = [{key: row[key] for key in ("id", "score", "documents")} for row in candidates]
    facts = {row["id"]: row for row in store.read("learning/features", candidates=sent, stems=stems)}
    rows = [row | facts.get(row["id"], {}) for row in candidates]
    given = {name: np.array([row.get(name) for row in rows], float) for name in FEATURES}
    best = max(given["score"].max(), 1e-9)
    columns = {
        "score": given["score"] / best,
        "rank": -np.log1p(np.arange(len(rows))),
        "strength": given["score"] / np.sqrt(given["matches"]),
        "focus": given["matches"] / np.maximum(given["papers"], given["matches"]),
        "peer_score": np.log1p(given["peer_score"] / best),
        **{year: given[year] for year in ("first", "last", "matched_year")},
    }
    table = np.ma.masked_invalid([columns[name] if name in columns else np.log1p(given[name]) for name in FEATURES])
    # What is unknown, such as the years of someone without papers, is taken as the mean.
    centred: Floats = (table.T - table.mean(axis=1)).filled(0)
    return centred
