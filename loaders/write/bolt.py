"""Later loads: compare digests with the stored graph and send only what differs.

Every step leaves digests that are true or absent, so a write that is cut short anywhere is finished by
the next one, whatever that one builds.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

import polars as pl

from ckg import progress
from ckg.loaders.identity import former
from ckg.loaders.tables import Edges
from ckg.loaders.write.digests import Sealed
from ckg.store import Row, Store

_BATCH = 10_000
_OWNERS_A_BATCH = 500
_STORED = {"id": pl.String, "node": pl.String, "stored_row": pl.Int64, "stored_links": pl.Int64}
_IS_NEW = pl.col("node").is_null()
_IS_CHANGED = pl.col("_row") != pl.col("stored_row")
_IS_RELINKED = pl.col("_links").ne_missing(pl.col("stored_links"))


def read_digests(store: Store) -> dict[str, pl.DataFrame]:
    return {row.pop("label"): pl.DataFrame(row, schema=_STORED) for row in store.read("load/digests")}


def write(store: Store, graph: Sealed, stored: dict[str, pl.DataFrame], reindex: bool) -> Counter[str]:
    """Make the graph with the `stored` digests equal to this one. Returns how many nodes of each label went."""
    nothing = pl.DataFrame(schema=_STORED)
    state = {
        label: table.rows.select("id", "_row", "_links")
        .join(stored.get(label, nothing), on="id", how="left", maintain_order="left")
        .with_columns(is_new=_IS_NEW, is_changed=_IS_CHANGED.fill_null(False), is_relinked=_IS_RELINKED)
        for label, table in graph.nodes.items()
    }
    gone = {
        label: (rows.join(state[label], on="id", how="anti") if label in state else rows)["node"]
        for label, rows in sorted(stored.items())
    }
    former.carry(store, graph, gone["Person"].to_list() if "Person" in gone else [])
    edited = [label for label, rows in state.items() if rows["is_changed"].any()]
    edited += [label for label, nodes in gone.items() if len(nodes)]
    # Lucene's statistics go on counting old versions of documents, which would make equal graphs rank apart.
    if reindex or {"Publication", "Section", "Page", "Post"}.intersection(edited):
        store.write("load/drop_document_index")

    work = sum(int(rows[flag].sum()) for rows in state.values() for flag in ("is_new", "is_changed", "is_relinked"))
    with progress.step("Writing", work + sum(map(len, gone.values()))) as advance:
        for rows in state.values():
            for batch in rows.filter("is_relinked", ~pl.col("is_new")).iter_slices(_BATCH):
                store.write("load/set_links", nodes=batch["node"].to_list(), digests=None)
        for nodes in gone.values():
            store.write_in_batches("load/delete_nodes", nodes=nodes.to_list())
            advance(len(nodes))
        for label in state:
            state[label] = _write_nodes(store, graph, label, state[label], advance)
        for label in state:
            _write_edges(store, graph, label, state, advance)
    return Counter({label: len(nodes) for label, nodes in gone.items() if len(nodes)})


def _write_nodes(
    store: Store, graph: Sealed, label: str, state: pl.DataFrame, advance: progress.Advance
) -> pl.DataFrame:
    """Returns the state with the new nodes' element ids filled in."""
    table = graph.nodes[label]
    rows = table.rows.drop("_links").with_columns(_node=state["node"])
    for batch in rows.filter(state["is_changed"]).iter_slices(_BATCH):
        store.write("load/update_nodes", nodes=batch["_node"].to_list(), rows=batch.drop("_node").to_dicts())
        advance(len(batch))
    created: list[str] = []
    for batch in rows.filter(state["is_new"]).drop("_node").iter_slices(_BATCH):
        created += store.write("load/create_nodes", labels=table.labels, rows=batch.to_dicts())[0]["nodes"]
        advance(len(batch))
    if not created:
        return state
    return state.with_columns(state["node"].clone().scatter(state["is_new"].arg_true(), created))


def _write_edges(
    store: Store, graph: Sealed, label: str, state: dict[str, pl.DataFrame], advance: progress.Advance
) -> None:
    owners = state[label].with_row_index("start").filter("is_relinked")
    tables = [
        (edges, edges.rows.filter(state[label]["is_relinked"].gather(edges.rows["start"])).sort("start"))
        for edges in graph.edges
        if edges.start == label
    ]
    size = _OWNERS_A_BATCH if label == "Person" else _BATCH
    for batch in owners.iter_slices(size):
        present: defaultdict[Any, list[str]] = defaultdict(list)
        for row in store.read("load/edges_from", nodes=batch.filter(~pl.col("is_new"))["node"].to_list()):
            for edge, kind, end, properties in row["edges"]:
                present[_key(kind, row["start"], end, properties)].append(edge)
        calls: list[tuple[str, Row]] = []
        for edges, rows in tables:
            low, high = rows["start"].search_sorted(pl.Series([batch["start"][0], batch["start"][-1] + 1]))
            if missing := list(_missing(edges, rows[low:high], state, present)):
                calls.append(("load/create_edges", {"type": edges.type, "rows": missing}))
        outdated = [edge for edges in present.values() for edge in edges]
        digests = {"nodes": batch["node"].to_list(), "digests": batch["_links"].to_list()}
        store.write_together([("load/delete_edges", {"edges": outdated}), *calls, ("load/set_links", digests)])
        advance(len(batch))


def _missing(
    edges: Edges, rows: pl.DataFrame, state: dict[str, pl.DataFrame], present: dict[Any, list[str]]
) -> Iterator[tuple[str, str, Row]]:
    """The wanted edges that are not stored. Those that are get struck from `present`."""
    starts = state[edges.start]["node"].gather(rows["start"]).to_list()
    ends = state[edges.end]["node"].gather(rows["end"]).to_list()
    names = rows.drop("start", "end").columns
    for start, end, values in zip(starts, ends, rows.select(*names, "start").iter_rows(), strict=True):
        properties = {name: value for name, value in zip(names, values, strict=False) if value is not None}
        if present and (twins := present.get(_key(edges.type, start, end, properties))):
            twins.pop()
        else:
            yield start, end, properties


def _key(kind: str, start: str, end: str, properties: Row) -> tuple[str, str, str, str]:
    return kind, start, end, repr(sorted(properties.items()))
