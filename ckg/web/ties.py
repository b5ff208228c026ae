"""Computing and storing the TIED_TO edges of a method."""

from collections.abc import Mapping

from ckg import progress, scope
from ckg.store import Store, derived

# The parameters of cypher/ties/METHOD.cypher. The thresholds are the paper's.
METHODS: Mapping[str, Mapping[str, float]] = {
    "combined": {"page_limit": 30, "folder_limit": 10, "closest": 10, "least": 0.2},
    "srs": {"threshold": 0.0001, "page_limit": 100},
    "usr": {"threshold": 0.01, "layer_limit": 50},
    "ars": {"author_limit": 250},
}


def known(method: str, option: str = "--method") -> str:
    return scope.one_of(option, method, METHODS)


def ensure(store: Store, method: str) -> None:
    """Compute a method's ties, unless they are stored for the graph as it is."""
    derived.ensure(store, f"ties/{method}", METHODS[method], lambda: _compute(store, method))


def _compute(store: Store, method: str) -> None:
    steps = ["clear", method, *["label"] * (method != "ars"), *["triangles"] * (method == "combined")]
    with progress.step(f"Finding {method} ties"):
        keywords = _title_keywords(store) if method == "ars" else None
        store.write_in_batches(*(f"ties/{step}" for step in steps), method=method, keywords=keywords, **METHODS[method])


def _title_keywords(store: Store) -> dict[str, list[tuple[str, float]]]:
    import polars as pl

    from ckg.text.keywords import tf_idf_keywords
    from ckg.text.terms import count_terms

    [papers] = store.read("ties/titles")
    terms = count_terms(papers["titles"])
    best = tf_idf_keywords(terms.counts, pl.Series(terms.names, dtype=pl.String), top=5)
    return {papers["ids"][row]: list(zip(words, weights, strict=True)) for row, words, weights in best.rows()}
