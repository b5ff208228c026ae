"""Later loads: send only what differs from the stored graph.

Every step leaves digests that are true or absent, so a write that is cut short anywhere is finished by
the next one, whatever that one builds.
"""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import chain, takewhile
from threading import Event
from typing import TypeVar

from ckg import progress
from ckg.loaders import signatures
from ckg.loaders.identity import former
from ckg.loaders.write import edges
from ckg.loaders.write.difference import Difference
from ckg.store import Store

_BATCH = 10_000
_DOCUMENTS = ("Publication", "Section", "Page", "Post")
Mine = TypeVar("Mine")
Step = TypeVar("Step")


def write(store: Store, difference: Difference, reindex: bool, meanwhile: Callable[[], None]) -> None:
    """`meanwhile` is called once, when a core is likeliest to be free."""
    graph, states, gone = difference.graph, difference.states, difference.gone
    former.carry(store, graph, gone.filter(label="Person")["node"].to_list())
    edited = {label for label, state in states.items() if state["is_changed"].any()}.union(gone["label"])
    # Lucene's statistics go on counting old versions of documents, which would make equal graphs rank apart.
    if reindex or edited.intersection(_DOCUMENTS):
        store.write("load/drop_document_index")

    work = sum(int(rows[flag].sum()) for rows in states.values() for flag in ("is_new", "is_changed", "is_relinked"))
    with progress.step("Writing", work + len(gone)) as advance:
        if len(gone):
            store.write_in_batches("load/delete_nodes", batch={"nodes": gone["node"].to_list()})
            advance(len(gone))
        # No edge may change while they are read, but nodes may.
        written, changes = _together(
            partial(_write_nodes, store, difference, advance), edges.changes(store, difference)
        )
        # People who are only reweighed are at neither end of any edge that changes, so no locks clash.
        later = chain(_reweigh(store, difference, advance, is_relinked=False), (task() for task in [meanwhile]))
        _together(partial(_put_edges, store, changes, written, advance), later)
    if removed := [f"{count:,} {label}" for label, count in gone["label"].value_counts().sort("label").rows()]:
        progress.note(f"Removed {', '.join(removed)} nodes.")


def _together(work: Callable[[], Mine], steps: Iterator[Step]) -> tuple[Mine, list[Step]]:
    """Take the steps in a second thread, which stops early if the work fails or is interrupted."""
    ended = Event()
    with ThreadPoolExecutor(1) as beside:
        taken = beside.submit(lambda: list(takewhile(lambda _: not ended.is_set(), steps)))
        try:
            return work(), taken.result()
        finally:
            ended.set()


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
    list(_reweigh(store, difference, advance, is_relinked=True))
    return written


def _reweigh(store: Store, difference: Difference, advance: progress.Advance, is_relinked: bool) -> Iterator[None]:
    """A step for each batch."""
    if (state := difference.states.get("Person")) is None:
        return
    rows = difference.graph.nodes["Person"].rows.select("id", "_row", *signatures.COLUMNS, was=state["_row_stored"])
    chosen = state["is_changed"] & difference.graph.reweighed & (state["is_relinked"] == is_relinked)
    for batch in rows.filter(chosen).iter_slices(_BATCH):
        store.write("load/reweigh", batch={"were": batch["was"].to_list(), "rows": batch.drop("was").to_dicts()})
        advance(len(batch))
        yield


def _put_edges(store: Store, changes: list[edges.Change], states: edges.States, advance: progress.Advance) -> None:
    for change in changes:
        edges.put(store, change, states)
        advance(len(change.owners))
