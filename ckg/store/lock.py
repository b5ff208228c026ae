"""One writer at a time. Both locks end with their process, so a crash never leaves one behind."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from ckg.errors import CkgError
from ckg.store import marker
from ckg.store.connection import Store
from ckg.store.statements import statement

_BUSY = "Another ckg command is writing to this graph. Try again when it has finished."
_WAIT_SECONDS = 2


@contextmanager
def writing(store: Store) -> Iterator[None]:
    """Hold this around any write. It is not re-entrant."""
    with home_lock(store), database_lock(store):
        yield


@contextmanager
def home_lock(store: Store) -> Iterator[None]:
    """A file lock, which holds while the local server is stopped for an import."""
    from filelock import FileLock, Timeout

    with ExitStack() as held:
        if store.home:
            store.home.create()
            try:
                held.enter_context(FileLock(store.home.neo4j / "write.lock", timeout=_WAIT_SECONDS))
            except Timeout:
                raise CkgError(_BUSY) from None
        yield


@contextmanager
def database_lock(store: Store) -> Iterator[Callable[[], object]]:
    """A transaction that is never committed, which holds across machines.

    The context gives a function that raises if the lock has been lost since.
    """
    from neo4j.exceptions import Neo4jError

    marker.claim(store)
    take = statement("store/take_lock")
    with store.session() as session:
        # A timeout would end the lasting transaction too, so a short one tries the lock first.
        try:
            with session.begin_transaction(timeout=_WAIT_SECONDS) as probe:
                probe.run(take).consume()
                probe.rollback()
        except Neo4jError as error:
            if any(sign in (error.code or "") for sign in ("TimedOut", "LockClientStopped", "Terminated")):
                raise CkgError(_BUSY) from None
            raise
        holder = session.begin_transaction(timeout=0)
        holder.run(take).consume()
        yield lambda: holder.run(statement("store/marker")).consume()
