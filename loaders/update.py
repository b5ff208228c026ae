"""The one way that loaded data changes: edit the inputs, rebuild the tables, write the difference."""

import gc
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from ckg import progress
from ckg.loaders.inputs import Inputs, changes, read_inputs, stage_records
from ckg.store import Store, lock, marker, schema
from ckg.store.statements import names_in
from ckg.text.stopwords import STOPWORDS
from ckg.threads import second_thread

# Below this many nodes and edges, Bolt is done before the import tool and a restart would be.
BULK_FROM = 150_000
# What most writes to a loaded graph run, in that order.
_STATEMENTS = (
    *("load/digests_of", "load/put_record_batch", "load/put_sources", "load/begin", "load/any_derived"),
    *("identity/former_ids", "load/delete_nodes", "load/edges_from", "load/update_nodes", "load/create_nodes"),
    *("load/reweigh", "load/put_edges", "load/sweep_record_batches", "load/finish"),
)


@contextmanager
def revise(store: Store, command: str) -> Iterator[Inputs]:
    """Change the sources or decisions inside the block; the graph follows when it ends.

    Nothing is written if the block or the build raises. `command`, such as `ckg load`, is what the
    user is told to run again if the write is cut short.
    """
    unfinished = (
        f"A write to this graph (`{command}`) is unfinished, so it answers no questions. If that command is "
        "no longer running, run it again, or run `ckg repair`."
    )
    with lock.home_lock(store), ExitStack() as held, _python_tuned(), second_thread() as beside:
        confirm_lock = None if store.is_new else held.enter_context(lock.database_lock(store))
        found = marker.find(store)
        reading = beside.submit(lambda: read_inputs(store) if found else Inputs())
        if found and found.revision:
            for name in _STATEMENTS:
                beside.submit(store.prepare, name)
        # These take half a second to import, which the server can use.
        from ckg.loaders.planning import plan
        from ckg.loaders.reuse import memo
        from ckg.loaders.write import bolt, bulk

        remembered = memo.read(store.home, found)
        old = reading.result()
        old.unfinished = bool(found and found.unfinished)
        new = old.copy()
        yield new
        if new.revision == old.revision and not old.unfinished:
            return
        is_empty = not old.sources and (store.is_new or not store.read("load/any_node"))
        difference, left = plan(None if is_empty else store, old, new, remembered)
        del remembered
        is_bulk = store.home is not None and is_empty and difference.graph.size >= BULK_FROM
        if store.home and is_bulk:
            memo.save(store.home, new.revision, left)
            left = None  # the import tool needs the memory
            held.close()
            store.close()
            bulk.write(store.home, difference.graph, unfinished)
        if is_bulk or not confirm_lock:
            confirm_lock = held.enter_context(lock.database_lock(store))
        _commit_inputs(store, old, new, unfinished)
        if not is_bulk:
            schema.ensure(store)
            if store.read("load/any_derived")[0]["found"]:
                store.write_in_batches(*names_in("invalidate"))
            saving = beside.submit(memo.save, store.home, new.revision, left)
            bolt.write(store, difference, old.unfinished)
            saving.result()
        with progress.step("Indexing"):
            schema.ensure(store)
        store.write_in_batches("load/sweep_record_batches")
        confirm_lock()
        store.write(
            "load/finish", batch={"revision": new.revision if new.sources else None, "stop_words": sorted(STOPWORDS)}
        )


def _commit_inputs(store: Store, old: Inputs, new: Inputs, unfinished: str) -> None:
    """The point of no return: before it the graph answers as it did, and after it any write finishes the job."""
    with progress.step("Storing the records"):
        stage_records(store, old, new)
        store.write_together([*changes(old, new), ("load/begin", {"batch": {"message": unfinished}})])


@contextmanager
def _python_tuned() -> Iterator[None]:
    was_collecting, interval = gc.isenabled(), sys.getswitchinterval()
    # Millions of objects without cycles are made here; looking for cycles among them doubles the time.
    gc.disable()
    # A thread that makes many short calls to NumPy or polars waits one interval after each.
    sys.setswitchinterval(0.0002)
    try:
        yield
    finally:
        sys.setswitchinterval(interval)
        if was_collecting:
            gc.enable()
