"""The outgoing edges of nodes whose digests differ: comparing them with those stored, and putting them right."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

import polars as pl

from ckg.loaders.tables import Edges
from ckg.loaders.write.digests import Sealed
from ckg.store import Row, Store

# For each label, a row for each node: `node` (its element id, once it is stored), `_links` and `is_relinked`.
States = Mapping[str, pl.DataFrame]
_Stored = dict[tuple[str, str, str], list[tuple[str, Row]]]  # start, type and end, to element ids and properties

_PEOPLE_A_BATCH = 100  # each has a hundred edges or more
_OTHERS_A_BATCH = 10_000


@dataclass
class Change:
    """What one transaction does to the edges of some nodes of a label."""

    label: str
    owners: pl.Series  # row numbers
    gone: list[str] = field(default_factory=list)
    edited: list[tuple[str, Row]] = field(default_factory=list)
    new: list[Edges] = field(default_factory=list)


def changes(store: Store, graph: Sealed, states: States) -> Iterator[Change]:
    """One for each batch of nodes. This only reads, and needs no element id of a new node."""
    for label, state in states.items():
        owners = state["is_relinked"].arg_true()
        tables = [
            edges.with_rows(edges.rows.filter(state["is_relinked"].gather(edges.rows["start"])).sort("start"))
            for edges in graph.edges
            if edges.start == label and len(owners)
        ]
        size = _PEOPLE_A_BATCH if label == "Person" else _OTHERS_A_BATCH
        for start in range(0, len(owners), size):
            yield _compared(store, Change(label, owners.slice(start, size)), tables, states)


def put(store: Store, change: Change, states: States) -> None:
    new = [
        (*ends, properties)
        for edges in change.new
        for ends, properties in zip(_ends(edges, states), _properties(edges), strict=True)
    ]
    digests = states[change.label].select("node", "_links")[change.owners].rows()
    store.write("load/put_edges", batch={"gone": change.gone, "edited": change.edited, "new": new, "digests": digests})


def _compared(store: Store, change: Change, tables: list[Edges], states: States) -> Change:
    stored = _stored(store, states[change.label]["node"].gather(change.owners).drop_nulls().to_list())
    for table in tables:
        low, high = table.rows["start"].search_sorted(pl.Series([change.owners[0], change.owners[-1] + 1]))
        edges = table.with_rows(table.rows[low:high])
        change.new.append(
            edges.with_rows(edges.rows[list(_strike(edges, states, stored, change))]) if stored else edges
        )
    unwanted = [(end, edge) for (_, _, end), twins in stored.items() for edge, _ in twins]
    # An edge to a node of the user's own is not a load's to delete.
    ends = [end for end, _ in unwanted]
    ours = {end for state in states.values() if ends for end in state["node"].filter(state["node"].is_in(ends))}
    change.gone = [edge for end, edge in unwanted if end in ours]
    return change


def _stored(store: Store, nodes: list[str]) -> _Stored:
    stored: _Stored = defaultdict(list)
    for row in store.read("load/edges_from", nodes=nodes) if nodes else ():
        start = row["start"]
        for edge, kind, end, properties in row["edges"]:
            stored[start, kind, end].append((edge, properties))
    return stored


def _strike(edges: Edges, states: States, stored: _Stored, change: Change) -> Iterator[int]:
    """Strike the wanted edges from those stored, noting any to edit. Yields the rows of the others."""
    for row, (twins, wanted) in enumerate(zip(map(stored.get, _ends(edges, states)), _properties(edges), strict=True)):
        if not twins:
            yield row
            continue
        edge, properties = twins.pop()
        if properties != wanted:
            change.edited.append((edge, wanted))


def _ends(edges: Edges, states: States) -> Iterator[tuple[str, str, str]]:
    starts = states[edges.start]["node"].gather(edges.rows["start"]).to_list()
    ends = states[edges.end]["node"].gather(edges.rows["end"]).to_list()
    return zip(starts, [edges.type] * len(ends), ends, strict=True)


def _properties(edges: Edges) -> list[Row]:
    columns = edges.rows.drop("start", "end")
    rows: list[Row] = columns.to_struct().to_list() if columns.width else [{}] * len(edges.rows)
    if any(column.has_nulls() for column in columns):
        return [{name: value for name, value in row.items() if value is not None} for row in rows]
    return rows
