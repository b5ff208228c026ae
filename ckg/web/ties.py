"""Computing and storing the TIED_TO edges of a method."""

from collections.abc import Mapping

from ckg import progress
from ckg.errors import UsageError
from ckg.store import Store, derived

# The parameters of cypher/ties/METHOD.cypher. The thresholds are the paper's.
METHODS: Mapping[str, Mapping[str, float]] = {
    "combined": {"page_limit": 30, "folder_limit": 10, "closest": 10, "least": 0.2},
    "srs": {"threshold": 0.0001, "page_limit": 100},
    "usr": {"threshold": 0.01, "layer_limit": 50},
    "ars": {"author_limit": 250},
}


def require_known(method: str) -> None:
    if method not in METHODS:
        raise UsageError(f"There is no tie method {method!r}. Choose from {', '.join(METHODS)}.")


def ensure(store: Store, method: str) -> None:
    """Compute a method's ties, unless they are stored for the graph as it is."""
    require_known(method)
    derived.ensure(store, f"ties/{method}", METHODS[method], lambda: _compute(store, method))


def _compute(store: Store, method: str) -> None:
    with progress.step(f"Finding {method} ties"):
        store.write_in_batches("ties/clear", method=method)
        if method == "ars":
            store.write_in_batches("ties/ars", **METHODS[method], keywords=_title_keywords(store))
        else:
            store.write_in_batches(f"ties/{method}", **METHODS[method])
            store.write_in_batches("ties/label", method=method)
        if method == "combined":
            store.write_in_batches("ties/triangles", **METHODS[method])


def _title_keywords(store: Store) -> dict[str, list[tuple[str, float]]]:
    import polars as pl

    from ckg.loaders.pages.words import page_keywords
    from ckg.text.terms import count_terms

    [papers] = store.read("ties/titles")
    terms = count_terms(papers["titles"])
    best = page_keywords(terms.counts, pl.Series(terms.names, dtype=pl.String), top=5)
    return {papers["ids"][row]: list(zip(words, weights, strict=True)) for row, words, weights in best.rows()}
