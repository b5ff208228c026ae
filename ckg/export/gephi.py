"""GraphML and GEXF, written as the edges arrive."""

import re
from typing import TextIO
from xml.sax.saxutils import escape

from ckg.export.network import Columns, Network
from ckg.store import Row

_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_ENTITIES = {'"': "&quot;", "\n": "&#10;", "\r": "&#13;", "\t": "&#9;"}
_TYPES = {str: "string", int: "long", float: "double"}


def write_graphml(network: Network, file: TextIO) -> None:
    # Gephi captions a node by its `label`.
    of_nodes = {"label": str} | _without(network.node_columns, "id")
    of_edges = _without(network.edge_columns, "source", "target")
    file.write(f'{_DECLARATION}<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n')
    for owner, columns in (("node", of_nodes), ("edge", of_edges)):
        for name, kind in columns.items():
            typed = f'attr.name="{name}" attr.type="{_TYPES[kind]}"'
            file.write(f'<key id="{_key(owner, name)}" for="{owner}" {typed}/>\n')
    file.write(f'<graph edgedefault="{_direction(network)}">\n')
    for node in network.nodes:
        data = _data("node", of_nodes, node | {"label": node["name"]})
        file.write(f'<node id="{_text(node["id"])}">{data}</node>\n')
    file.writelines(f"<edge {_ends(edge)}>{_data('edge', of_edges, edge)}</edge>\n" for edge in network.edges)
    file.write("</graph>\n</graphml>\n")


def write_gexf(network: Network, file: TextIO) -> None:
    of_nodes = _without(network.node_columns, "id", "name")
    of_edges = _without(network.edge_columns, "source", "target", "weight", "label")
    file.write(f'{_DECLARATION}<gexf xmlns="http://www.gexf.net/1.2draft" version="1.2">\n')
    file.write(f'<graph mode="static" defaultedgetype="{_direction(network)}">\n')
    for owner, columns in (("node", of_nodes), ("edge", of_edges)):
        listed = (f'<attribute id="{name}" title="{name}" type="{_TYPES[kind]}"/>' for name, kind in columns.items())
        file.write(f'<attributes class="{owner}">{"".join(listed)}</attributes>\n')
    file.write("<nodes>\n")
    for node in network.nodes:
        file.write(f'<node id="{_text(node["id"])}" label="{_text(node["name"])}">{_values(of_nodes, node)}</node>\n')
    file.write("</nodes>\n<edges>\n")
    for number, edge in enumerate(network.edges):
        label = f' label="{_text(edge["label"])}"' if edge.get("label") else ""
        opening = f'<edge id="{number}" {_ends(edge)} weight="{edge["weight"]}"{label}>'
        file.write(f"{opening}{_values(of_edges, edge)}</edge>\n")
    file.write("</edges>\n</graph>\n</gexf>\n")


def _without(columns: Columns, *names: str) -> dict[str, type]:
    return {name: kind for name, kind in columns.items() if name not in names}


def _direction(network: Network) -> str:
    return "undirected" if network.of_people else "directed"


def _ends(edge: Row) -> str:
    return f'source="{_text(edge["source"])}" target="{_text(edge["target"])}"'


def _key(owner: str, name: str) -> str:
    """Nodes and edges share one space of keys. Gephi knows a label and a weight by these."""
    return name if owner == "node" or name == "weight" else f"edge{name}"


def _data(owner: str, columns: Columns, row: Row) -> str:
    given = (name for name in columns if row[name] is not None)
    return "".join(f'<data key="{_key(owner, name)}">{_text(row[name])}</data>' for name in given)


def _values(columns: Columns, row: Row) -> str:
    values = (f'<attvalue for="{name}" value="{_text(row[name])}"/>' for name in columns if row[name] is not None)
    return f"<attvalues>{''.join(values)}</attvalues>"


def _text(value: object) -> str:
    return escape(_NOT_IN_XML.sub(" ", value), _ENTITIES) if isinstance(value, str) else str(value)
