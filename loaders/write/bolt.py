"""Later loads: send only what differs from the stored graph.

Every step leaves digests that are true or absent, so a write that is cut short anywhere is finished by
the next one, whatever that one builds.
"""

from collections.abc import Iterator
from functools import partial
from operator import call

import polars as pl

from ckg import progress
from ckg.loaders import signatures
from ckg.loaders.identity import former
from ckg.loaders.write import edges
from ckg.loaders.write.difference import Difference
from ckg.store import Store
from ckg.threads import second_thread

_BATCH = 10_000
_DOCUMENTS = ("Publication", "Section", "Page", "Post")


def write(store: Store, difference: Difference, reindex: bool) -> None:
    graph, states, gone = difference.graph, difference.states, difference.gone
    former.carry(store, graph, gone.filter(label="Person")["node"].to_list())
    edited = {label for label, state in states.items() if state["is_changed"].any()}.union(gone["label"])
    # Lucene's statistics go on counting old versions of documents, which would make equal graphs rank apart.
    if reindex or edited.intersection(_DOCUMENTS):
        store.write("load/drop_document_index")

    work = sum(int(rows[flag].sum()) for rows in states.values() for flag in ("is_new", "is_changed", "is_relinked"))
    with progress.step("Writing", work + len(gone)) as advance, second_thread() as beside:
        if len(gone):
            store.write_in_batches("load/delete_nodes", batch={"nodes": gone["node"].to_list()})
            advance(len(gone))
        # No edge may change while they are read, but nodes may.
        reading = beside.map(call, edges.comparisons(store, difference))
        written = _write_nodes(store, difference, advance)
        for rows in _reweighed(difference, is_relinked=True):
            _reweigh(store, advance, rows)
        changes = list(reading)
        # The others are at neither end of any edge that changes, so no locks clash.
        reweighing = beside.map(partial(_reweigh, store, advance), _reweighed(difference, is_relinked=False))
        for change in changes:
            edges.put(store, change, written)
            advance(len(change.owners))
        list(reweighing)
    if removed := [f"{count:,} {label}" for label, count in gone["label"].value_counts().sort("label").rows()]:
        progress.note(f"Removed {', '.join(removed)} nodes.")


def _write_nodes(store: Store, difference: Difference, advance: progress.Advance) -> edges.States:
    """Returns the states with the new nodes' element ids filled in."""
    written = {}
    for label, state in difference.states.items():
        table = difference.graph.nodes[label]
        rows = table.rows.drop("_links")
        for batch in rows.with_columns(_node=state["node"]).filter(difference.rewritten(label)).iter_slices(_BATCH):
            store.write(
                "load/update_nodes", batch={"nodes": batch["_node"].to_list(), "rows": batch.drop("_node").to_dicts()}
            )
            advance(len(batch))
        created: list[str] = []
        for batch in rows.filter(state["is_new"]).iter_slices(_BATCH):
            [row] = store.write("load/create_nodes", batch={"labels": table.labels, "rows": batch.to_dicts()})
            created += row["nodes"]
            advance(len(batch))
        written[label] = state.with_columns(state["node"].clone().scatter(state["is_new"].arg_true(), created))
    return written


def _reweighed(difference: Difference, is_relinked: bool) -> Iterator[pl.DataFrame]:
    """In batches, what is new about the people who need no more than another signature."""
    if difference.reweighed is not None and (state := difference.states.get("Person")) is not None:
        rows = difference.graph.nodes["Person"].rows.select("id", "_row", *signatures.COLUMNS, was=state["_row_stored"])
        chosen = state["is_changed"] & difference.reweighed & (state["is_relinked"] == is_relinked)
        yield from rows.filter(chosen).iter_slices(_BATCH)


def _reweigh(store: Store, advance: progress.Advance, rows: pl.DataFrame) -> None:
    batch = {"ids": rows["id"].to_list(), "were": rows["was"].to_list(), "rows": rows.drop("id", "was").to_dicts()}
    store.write("load/reweigh", batch=batch)
    advance(len(rows))
