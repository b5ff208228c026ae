"""What an export holds: nodes and edges with fixed, typed columns."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from ckg.store import Row, Store

Columns = Mapping[str, type]

KINDS = ("coauthors", "ties", "publications", "all")
_PEOPLE: Columns = {
    **{"id": str, "name": str, "kind": str, "papers": int, "first": int, "last": int},
    **{"organization": str, "group": int, "group_label": str},
}
_DOCUMENTS: Columns = {"year": int, "date": str, "url": str, "text": str}
_ENDS: Columns = {"source": str, "target": str, "kind": str, "weight": float}
_YEARS: Columns = {"first": int, "last": int}
# Only what is listed leaves the graph, so its bookkeeping never does.
_PUBLISHING = ["Person", "Publication", "Venue", "Organization"], ["WROTE", "PUBLISHED_IN", "AFFILIATED_WITH"]
_EVERYTHING = (
    [*_PUBLISHING[0], "Section", "Term", "Entity", "Category", "Page", "Url", "Post", "Group", "Topic"],
    [
        *_PUBLISHING[1],
        *("COAUTHOR", "PUBLISHES_IN", "HAS_SECTION", "USES", "OCCURS_IN", "PART_OF", "MENTIONED_ON", "AT"),
        *("UNDER", "TIED_TO", "SIMILAR", "IN_GROUP", "IN_TOPIC"),
    ],
)


@dataclass(frozen=True)
class Network:
    node_columns: Columns
    nodes: list[Row]
    edge_columns: Columns
    edges: Iterable[Row]  # there can be millions, so they may be gone through only once
    of_people: bool  # undirected, with one edge a pair; otherwise directed, with nodes of several kinds


def coauthors(store: Store, people: list[str] | None, period: Mapping[str, str | None]) -> Network:
    edges = coauthor_edges(store, people, period)
    return Network(_PEOPLE, store.ask("export/people", among=people, **period), {**_ENDS, **_YEARS}, edges, True)


def ties(store: Store, people: list[str] | None, method: str) -> Network:
    edges = (
        {
            "source": tie["a"],
            "target": tie["b"],
            "kind": "TIED_TO",
            "weight": tie["strength"],
            "label": ", ".join(tie["labels"] or ()) or None,
        }
        for tie in store.stream("ties/list", method=method, person=None, among=people, least=0, top=None)
    )
    nodes = store.ask("export/people", among=people, since=None, until=None)
    return Network(_PEOPLE, nodes, {**_ENDS, "label": str}, edges, True)


def mixed(store: Store, people: list[str] | None, period: Mapping[str, str | None], whole: bool) -> Network:
    """The people and what their edges lead to. Ids are unique only within a kind, so become `Kind:id`."""
    kinds, types = _EVERYTHING if whole else _PUBLISHING
    found = store.read("export/people", among=people, **period)
    found += store.ask("export/nodes", among=people, kinds=kinds, types=types, **period)
    columns = {**_PEOPLE, **_DOCUMENTS}
    nodes = [dict.fromkeys(columns) | node | {"id": f"{node['kind']}:{node['id']}"} for node in found]
    is_narrowed = people is not None or any(period.values())
    within = [node["node"] for node in found] if is_narrowed else None
    edges = _edges(store.stream("export/edges", nodes=within, kinds=kinds, types=types))
    return Network(columns, nodes, {**_ENDS, **_YEARS, "label": str}, edges, False)


def coauthor_edges(store: Store, people: list[str] | None, period: Mapping[str, str | None]) -> Iterator[Row]:
    return _edges(store.stream("export/coauthors", among=people, **period), kind="COAUTHOR")


def _edges(rows: Iterable[Row], **shared: str) -> Iterator[Row]:
    """They come in a list for each node, which the driver reads several times faster than a row each."""
    return ({"source": row["source"], **shared, **edge} for row in rows for edge in row["edges"])
