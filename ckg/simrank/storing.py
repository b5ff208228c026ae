"""SIMILAR edges. A new run is written beside the last one, and takes its place only once it is whole."""

from collections.abc import Mapping

import numpy as np
from scipy import sparse

from ckg import progress
from ckg.network.reading import Network
from ckg.store import Row, Store

_EDGES_AT_ONCE = 100_000


def store_similar(store: Store, name: str, network: Network, scores: sparse.csr_array, method: str) -> None:
    """Call it under the write lock. A result of one batch is swapped in a single transaction."""
    lists = _lists(network, scores)
    size = max(1, _EDGES_AT_ONCE // max(1, int(np.diff(scores.indptr).max())))
    *earlier, last = (lists[start : start + size] for start in range(0, len(lists), size))
    kind = {"name": name, "of": network.of}
    new = {"name": name, "method": method}
    with progress.step("Storing SIMILAR edges", len(lists)) as advance:
        _sweep(store, kind)
        try:
            for batch in earlier:
                store.write("simrank/store", **new, lists=batch)
                advance(len(batch))
            store.write_together(
                [
                    ("simrank/store", new | {"lists": last}),
                    ("simrank/switch", {"name": name}),
                    ("simrank/sweep", kind | {"most": _EDGES_AT_ONCE}),
                ]
            )
        finally:
            _sweep(store, kind)


def _sweep(store: Store, kind: Mapping[str, str]) -> None:
    while store.write("simrank/sweep", **kind, most=_EDGES_AT_ONCE)[0]["deleted"]:
        pass


def _lists(network: Network, scores: sparse.csr_array) -> list[Row]:
    nodes = np.array([item["node"] for item in network.items], object)
    order = np.lexsort((scores.indices, -scores.data.round(12), scores.tocoo().row))
    others, values = nodes[scores.indices[order]].tolist(), scores.data[order].tolist()
    return [
        {"node": node, "others": others[start:end], "scores": values[start:end]}
        for node, start, end in zip(nodes, scores.indptr[:-1].tolist(), scores.indptr[1:].tolist(), strict=True)
    ]
