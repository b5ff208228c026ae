"""The one way that loaded data changes: edit the inputs, rebuild the tables, write the difference."""

import gc
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import polars as pl

from ckg import progress
from ckg.loaders.build import build
from ckg.loaders.inputs import Inputs, changes, read_inputs, stage_records
from ckg.loaders.write import bolt, bulk
from ckg.loaders.write.digests import Sealed, seal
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
    with lock.home_lock(store), ExitStack() as held, _collector_paused():
        is_new = store.is_new
        confirm_lock = None if is_new else held.enter_context(lock.database_lock(store))
        found = marker.find(store)
        old = read_inputs(store) if found else Inputs()
        old.unfinished = bool(found and found.unfinished)
        new = old.copy()
        yield new
        if new.revision == old.revision and not old.unfinished:
            return
        with ThreadPoolExecutor(1) as beside:
            stored = None if is_new else beside.submit(bolt.read_digests, store)
            graph = seal(build(new))
        imported = store.home and graph.size >= BULK_FROM and (is_new or not store.read("load/any_node"))
        if store.home and imported:
            held.close()
            store.close()
            bulk.write(store.home, graph, unfinished)
        if imported or not confirm_lock:
            confirm_lock = held.enter_context(lock.database_lock(store))
        _commit_inputs(store, old, new, unfinished)
        if not imported:
            _follow(store, graph, stored.result() if stored else {}, after_crash=old.unfinished)
        with progress.step("Indexing"):
            schema.ensure(store)
        store.write_in_batches("load/sweep_record_batches")
        confirm_lock()
        store.write("load/finish", revision=new.revision if new.sources else None, stop_words=sorted(STOPWORDS))


def _commit_inputs(store: Store, old: Inputs, new: Inputs, unfinished: str) -> None:
    """The point of no return: before it the graph answers as it did, and after it any write finishes the job."""
    with progress.step("Storing the records"):
        stage_records(store, old, new)
        store.write_together([*changes(old, new), ("load/begin", {"message": unfinished})])


def _follow(store: Store, graph: Sealed, stored: dict[str, pl.DataFrame], after_crash: bool) -> None:
    schema.ensure(store)
    for name in names_in("invalidate"):
        store.write_in_batches(name)
    removed = bolt.write(store, graph, stored, reindex=after_crash)
    if removed:
        progress.note("Removed " + ", ".join(f"{count:,} {label}" for label, count in removed.items()) + " nodes.")


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Millions of objects without cycles are made here; looking for cycles among them doubles the time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
