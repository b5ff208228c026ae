"""The one way that loaded data changes: edit the inputs, rebuild the tables, write the difference."""

import gc
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

from ckg import progress
from ckg.loaders.inputs import Inputs, changes, read_inputs, stage_records
from ckg.store import Store, lock, marker, schema
from ckg.store.statements import names_in
from ckg.text.stopwords import STOPWORDS

# Below this many nodes and edges, Bolt is done before the import tool and a restart would be.
BULK_FROM = 150_000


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
    with lock.home_lock(store), ExitStack() as held, _python_tuned(), ThreadPoolExecutor(1) as beside:
        confirm_lock = None if store.is_new else held.enter_context(lock.database_lock(store))
        found = marker.find(store)
        digests = beside.submit(lambda: store.read("load/digests") if found else [])
        # These take half a second to import, which the server can use.
        from ckg.loaders.build import build
        from ckg.loaders.write import bolt, bulk
        from ckg.loaders.write.digests import seal

        old = read_inputs(store) if found else Inputs()
        old.unfinished = bool(found and found.unfinished)
        new = old.copy()
        yield new
        if new.revision == old.revision and not old.unfinished:
            return
        graph = seal(build(new))
        imported = store.home and graph.size >= BULK_FROM and not digests.result() and _is_empty(store)
        if store.home and imported:
            held.close()
            store.close()
            bulk.write(store.home, graph, unfinished)
        if imported or not confirm_lock:
            confirm_lock = held.enter_context(lock.database_lock(store))
        _commit_inputs(store, old, new, unfinished)
        if not imported:
            schema.ensure(store)
            store.write_in_batches(*names_in("invalidate"))
            bolt.write(store, graph, digests.result(), reindex=old.unfinished)
        with progress.step("Indexing"):
            schema.ensure(store)
        store.write_in_batches("load/sweep_record_batches")
        confirm_lock()
        store.write("load/finish", revision=new.revision if new.sources else None, stop_words=sorted(STOPWORDS))


def _is_empty(store: Store) -> bool:
    return store.is_new or not store.read("load/any_node")


def _commit_inputs(store: Store, old: Inputs, new: Inputs, unfinished: str) -> None:
    """The point of no return: before it the graph answers as it did, and after it any write finishes the job."""
    with progress.step("Storing the records"):
        stage_records(store, old, new)
        store.write_together([*changes(old, new), ("load/begin", {"message": unfinished})])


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
