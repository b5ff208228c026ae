"""Later loads: compare digests with the stored graph and send only what differs.

Every step leaves digests that are true or absent, so a write that is cut short anywhere is finished by
the next one, whatever that one builds.
"""

from concurrent.futures import ThreadPoolExecutor
from itertools import takewhile
from threading import Event

import polars as pl

from ckg import progress
from ckg.loaders.identity import former
from ckg.loaders.write import edges
from ckg.loaders.write.digests import Sealed
from ckg.store import Row, Store

_BATCH = 10_000
_STORED = {"id": pl.String, "node": pl.String, "stored_row": pl.Int64, "stored_links": pl.Int64}
_IS_NEW = pl.col("node").is_null()
_IS_CHANGED = pl.col("_row") != pl.col("stored_row")
_IS_RELINKED = pl.col("_links").ne_missing(pl.col("stored_links"))


def write(store: Store, graph: Sealed, digests: list[Row], reindex: bool) -> None:
    """Make the graph with these rows of load/digests equal to this one."""
    stored = {row.pop("label"): pl.DataFrame(row, schema=_STORED) for row in digests}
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
        if leaving := [node for nodes in gone.values() for node in nodes]:
            # Deleting a node takes edges from those that stay.
            for rows in state.values():
                for batch in rows.filter("is_relinked", ~pl.col("is_new")).iter_slices(_BATCH):
                    store.write("load/forget_links", nodes=batch["node"].to_list())
            store.write_in_batches("load/delete_nodes", nodes=leaving)
            advance(len(leaving))
        # No edge may change while they are read, but nodes may.
        ended = Event()
        with ThreadPoolExecutor(1) as beside:
            changes = beside.submit(list, takewhile(lambda _: not ended.is_set(), edges.changes(store, graph, state)))
            try:
                written = {label: _write_nodes(store, graph, label, rows, advance) for label, rows in state.items()}
                changes.result()
            finally:
                ended.set()
        for change in changes.result():
            edges.put(store, change, written)
            advance(len(change.owners))
    if removed := [f"{len(nodes):,} {label}" for label, nodes in gone.items() if len(nodes)]:
        progress.note(f"Removed {', '.join(removed)} nodes.")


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
