"""Results that are computed when first asked for, and that any load invalidates."""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from ckg.errors import CkgError
from ckg.store import lock, marker, schema
from ckg.store.connection import Store


def is_current(store: Store, name: str, settings: Mapping[str, object]) -> bool:
    return bool(store.read("store/is_computed", name=name, settings=_text(settings)))


def ensure(store: Store, name: str, settings: Mapping[str, object], compute: Callable[[], object]) -> None:
    """Run `compute` under the write lock, unless `name` is stored for this graph and these settings."""
    if is_current(store, name, settings):
        return
    with lock.writing(store):
        marker.ready(store)
        schema.ensure(store)
        store.write("store/set_computed", name=name, settings=None)
        compute()
        store.write("store/set_computed", name=name, settings=_text(settings))


@contextmanager
def reading(store: Store, name: str, settings: Mapping[str, object], compute: Callable[[], object]) -> Iterator[None]:
    """`ensure`, around the reading of a result that another command may replace meanwhile."""
    ensure(store, name, settings, compute)
    yield
    if not is_current(store, name, settings):
        raise CkgError("Another command replaced this result while it was being read. Ask again.")


def _text(settings: Mapping[str, object]) -> str:
    return json.dumps(settings, sort_keys=True)
