"""The outgoing edges of nodes whose digests differ: comparing them with those stored, and putting them right."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np
import polars as pl

from ckg.loaders.tables import Edges
from ckg.loaders.write.difference import Difference
from ckg.store import Row, Store

States = Mapping[str, pl.DataFrame]  # as in a Difference
_Stored = dict[tuple[str, str, str], list[tuple[str, Row]]]  # start, type and end, to element ids and properties

_EDGES_A_BATCH = 20_000
_EDGES_A_NODE = 10  # added to each node's own, for those that it may lose


@dataclass
class Change:
    """What one transaction does to the edges of some nodes of a label."""

    label: str
    owners: pl.Series  # row numbers
    gone: list[str] = field(default_factory=list)
    edited: list[tuple[str, Row]] = field(default_factory=list)
    new: list[Edges] = field(default_factory=list)


def comparisons(store: Store, difference: Difference) -> Iterator[Callable[[], Change]]:
    """One for each batch of nodes. They only read, and need no element id of a new node."""
    for label in (label for label, state in difference.states.items() if state["is_relinked"].any()):
        wanted = [replace(edges, rows=edges.rows.sort("start")) for edges in difference.wanted(label)]
        for owners in _batches(difference.states[label], wanted):
            yield partial(_compared, store, difference, Change(label, owners), [_of(owners, some) for some in wanted])


def put(store: Store, change: Change, states: States) -> None:
    new = [
        (*ends, properties)
        for edges in change.new
        for ends, properties in zip(_ends(edges, states), _properties(edges), strict=True)
    ]
    digests = states[change.label].select("node", "_links")[change.owners].rows()
    store.write("load/put_edges", batch={"gone": change.gone, "edited": change.edited, "new": new, "digests": digests})


def _batches(state: pl.DataFrame, wanted: list[Edges]) -> list[pl.Series]:
    sizes = np.full(len(state), _EDGES_A_NODE)
    for edges in wanted:
        sizes += np.bincount(edges.rows["start"], minlength=len(sizes))
    owners = state["is_relinked"].arg_true()
    numbered = pl.DataFrame({"owner": owners, "batch": sizes[owners].cumsum() // _EDGES_A_BATCH})
    return [batch["owner"] for batch in numbered.partition_by("batch")]


def _of(owners: pl.Series, edges: Edges) -> Edges:
    """`edges` are sorted by their start."""
    low, high = edges.rows["start"].search_sorted(pl.Series([owners[0], owners[-1] + 1]))
    return replace(edges, rows=edges.rows[low:high])


def _where_to_look(difference: Difference, label: str, owners: pl.Series) -> Mapping[str, list[str] | None]:
    """Element ids: each start, with the ends of its edges that may be wrong, or None for any."""
    if label not in difference.suspects:
        return dict.fromkeys(difference.states[label]["node"].gather(owners).drop_nulls())
    ends: defaultdict[str, list[str]] = defaultdict(list)
    for edges in difference.suspects[label].linked:
        for start, _, end in _ends(_of(owners, edges), difference.states):
            ends[start].append(end)
    return ends


def _stored(store: Store, nodes: Mapping[str, list[str] | None]) -> _Stored:
    stored: _Stored = defaultdict(list)
    for row in store.read("load/edges_from", batch={"nodes": list(nodes.items())}) if nodes else ():
        for edge, start, kind, end, properties in row["edges"]:
            stored[start, kind, end].append((edge, properties))
    return stored


def _compared(store: Store, difference: Difference, change: Change, wanted: list[Edges]) -> Change:
    stored = _stored(store, _where_to_look(difference, change.label, change.owners))
    for edges in wanted:
        rows = edges.rows[list(_strike(edges, difference.states, stored, change))] if stored else edges.rows
        change.new.append(replace(edges, rows=rows))
    change.gone = [edge for twins in stored.values() for edge, _ in twins]
    return change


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
