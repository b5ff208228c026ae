"""A network as the objects of other Python libraries."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ckg.errors import CkgError
from ckg.export.network import Columns, Network
from ckg.store import Row

if TYPE_CHECKING:
    import networkx as nx


def as_networkx(network: Network) -> nx.Graph[str]:
    import networkx as nx

    graph: nx.Graph[str] = nx.Graph() if network.of_people else nx.MultiDiGraph()
    graph.add_nodes_from((node["id"], _given(node, network.node_columns, "id")) for node in network.nodes)
    for edge in network.edges:
        graph.add_edge(edge["source"], edge["target"], **_given(edge, network.edge_columns, "source", "target"))
    return graph


def as_subgraph(network: Network) -> Any:
    try:
        from py2neo import Node, Relationship, Subgraph
    except ImportError:
        raise CkgError("A Subgraph needs py2neo. Install it with: pip install 'ckg[py2neo]'") from None

    nodes = {}
    for row in network.nodes:
        key = row["id"] if network.of_people else row["id"].partition(":")[2]
        nodes[row["id"]] = Node(row["kind"], **_given(row, network.node_columns, "kind") | {"id": key})
    edges = [
        Relationship(
            nodes[edge["source"]],
            edge["kind"],
            nodes[edge["target"]],
            **_given(edge, network.edge_columns, "source", "target", "kind"),
        )
        for edge in network.edges
    ]
    return Subgraph(nodes.values(), edges)


def _given(row: Row, columns: Columns, *but: str) -> Row:
    return {name: row[name] for name in columns if row[name] is not None and name not in but}
