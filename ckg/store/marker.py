"""The marker node: whose database this is, in which format, and whether a write is unfinished."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from ckg.errors import CkgError
from ckg.store import schema
from ckg.store.connection import Store

FORMAT = 1
LABEL = "CkgMarker"
EMPTY = "The graph is empty. Load files with `ckg load FILE`, or try `ckg demo`."
_OLDEST_SERVER = (5, 26)


@dataclass(frozen=True)
class Marker:
    format: int
    revision: str | None  # a digest of the sources and decisions; derived results belong to one revision
    unfinished: str | None  # while a write is under way, the message for anyone who asks


def find(store: Store) -> Marker | None:
    rows = [] if store.is_new else store.read("store/marker")
    if not rows:
        return None
    marker = Marker(**rows[0])
    require_readable(marker.format)
    return marker


def require_readable(graph_format: int) -> None:
    if graph_format > FORMAT:
        raise CkgError(
            f"This graph has format {graph_format}, and this ckg reads up to {FORMAT}. Upgrade ckg to open it."
        )


def settled(store: Store) -> Marker | None:
    """The marker, if there is one; an unfinished write raises."""
    marker = find(store)
    if marker and marker.unfinished:
        raise CkgError(marker.unfinished)
    return marker


def ready(store: Store) -> Marker:
    marker = settled(store)
    if marker is None or marker.revision is None:
        raise CkgError(EMPTY)
    return marker


@contextmanager
def answering(store: Store) -> Iterator[Marker]:
    """Wraps every question. Neo4j reads are not snapshots, so the marker is checked at both ends."""
    before = ready(store)
    yield before
    if ready(store) != before:
        raise CkgError("The graph changed while this question ran. Ask again.")


def claim(store: Store) -> None:
    """Make sure that the database is ckg's to write to, marking it so if it is free."""
    if marker := find(store):
        # The import tool writes the marker, but not the constraint that the lock rests on.
        if not marker.revision and not any(LABEL in (row["labels"] or ()) for row in store.read("store/indexes")):
            store.write("schema/marker")
        return
    version = store.read("store/version")[0]["version"]
    if tuple(int(part) for part in version.replace("-", ".").split(".")[:2]) < _OLDEST_SERVER:
        raise CkgError(f"This server is Neo4j {version}, and ckg needs 5.26 or later. Unset NEO4J_URI to use its own.")
    ours = set(schema.labels()) - {LABEL}
    taken = {row["label"] for row in store.read("store/labels")}
    taken |= {label for row in store.read("store/indexes") for label in row["labels"] or ()}
    if (collisions := sorted(ours & taken)) and not find(store):
        raise CkgError(
            f"This database already uses labels that ckg needs ({', '.join(collisions)}), and ckg did not write "
            "them. Nothing was changed. Choose an empty database with NEO4J_DATABASE, or unset NEO4J_URI."
        )
    store.write("schema/marker")
    store.write("store/create_marker", format=FORMAT)
