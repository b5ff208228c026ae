"""Pajek and VOSviewer, which number their nodes from 1 and have no way to escape a quote."""

import csv
import html
from collections import Counter
from collections.abc import Iterator
from typing import TextIO

from ckg.export.network import Network
from ckg.table import inert

_MOST_CLUSTERS = 1000  # that VOSviewer takes


def write_pajek(network: Network, file: TextIO) -> None:
    # Pajek reads a file with bare line feeds as one line.
    file.write(f"*Vertices {len(network.nodes)}\r\n")
    file.writelines(f'{number} "{label}"\r\n' for number, label in enumerate(_labels(network), 1))
    file.write("*Edges\r\n" if network.of_people else "*Arcs\r\n")
    file.writelines(f"{source} {target} {weight}\r\n" for source, target, weight in _links(network))


def write_vosviewer(network: Network, map_file: TextIO, network_file: TextIO) -> None:
    """Every item needs a value in every column, so those without a group share a last cluster."""
    nodes = network.nodes
    columns = {
        "id": list(range(1, len(nodes) + 1)),
        "label": [inert(label) for label in _labels(network)],
        # A description is shown as HTML.
        "description": [
            inert(html.escape(_one_line(", ".join(filter(None, (node["id"], node["organization"])))))) for node in nodes
        ],
    }
    if any(node["group"] for node in nodes):
        ungrouped = max(node["group"] or 0 for node in nodes) + 1
        if ungrouped <= _MOST_CLUSTERS:
            columns["cluster"] = [node["group"] or ungrouped for node in nodes]
    if network.of_people:
        columns["weight<Documents>"] = [node["papers"] for node in nodes]
    for header, name in (("score<First year>", "first"), ("score<Last year>", "last")):
        if all(node[name] for node in nodes):
            columns[header] = [node[name] for node in nodes]
    map_file.write("\t".join(columns) + "\r\n")
    csv.writer(map_file, delimiter="\t", quoting=csv.QUOTE_NONNUMERIC).writerows(zip(*columns.values(), strict=True))
    csv.writer(network_file, delimiter="\t").writerows(_links(network))


def _labels(network: Network) -> list[str]:
    """Readers of these formats tell nodes apart by their labels, so namesakes get their ids."""
    names = [_one_line(node["name"]) for node in network.nodes]
    uses = Counter(names)
    return [
        name if uses[name] == 1 else _one_line(f"{name} ({node['id']})")
        for name, node in zip(names, network.nodes, strict=True)
    ]


def _one_line(text: str) -> str:
    shown = "".join(letter if letter.isprintable() else " " for letter in text)
    return " ".join(shown.replace('"', "'").replace("\\", "/").split())


def _links(network: Network) -> Iterator[tuple[int, int, float]]:
    number = {node["id"]: place for place, node in enumerate(network.nodes, 1)}
    return ((number[edge["source"]], number[edge["target"]], edge["weight"]) for edge in network.edges)
