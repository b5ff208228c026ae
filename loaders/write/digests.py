"""Tables made ready to write: values cleaned, edges numbered, and two digests on every node.

`_row` covers a node's properties and `_links` its outgoing edges, so a later write can tell what differs
without reading the graph. They also mark the nodes that ckg wrote. A new polars may hash differently;
that costs one slower load, since a differing digest only causes a comparison.
"""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import polars as pl
import polars.selectors as cs

from ckg.loaders.tables import Edges, Nodes, Table
from ckg.store import Store

LIST_SEPARATOR = "\x1f"
_ROWS_AT_ONCE = 1_000_000
NONE = pl.DataFrame(
    schema={"label": pl.String, "id": pl.String, "node": pl.String, "_row": pl.Int64, "_links": pl.Int64}
)


@dataclass(frozen=True)
class Sealed:
    nodes: dict[str, Nodes]
    edges: list[Edges]  # `start` and `end` are row numbers

    @property
    def size(self) -> int:
        return sum(len(table.rows) for table in self.nodes.values()) + sum(len(e.rows) for e in self.edges)


def seal(tables: Sequence[Table]) -> Sealed:
    nodes = {t.labels[0]: replace(t, rows=_cleaned(t.rows)) for t in tables if isinstance(t, Nodes)}
    edges = [_numbered(t, nodes) for t in tables if isinstance(t, Edges) and len(t.rows)]
    links = link_digests(nodes, edges)
    for label, table in nodes.items():
        rows = table.rows.with_columns(_row=row_hashes(table.rows).view(np.int64), _links=links[label])
        nodes[label] = replace(table, rows=rows)
    return Sealed({label: table for label, table in nodes.items() if len(table.rows)}, edges)


def link_digests(nodes: dict[str, Nodes], edges: Sequence[Edges]) -> dict[str, pl.Series]:
    links = {label: np.zeros(len(table.rows), np.uint64) for label, table in nodes.items()}
    for some in edges:
        ends = end_hashes(nodes, some)
        for rows in some.rows.iter_slices(_ROWS_AT_ONCE):
            np.add.at(links[some.start], rows["start"].to_numpy(), edge_hashes(rows, ends))
    return {label: pl.Series(sums.view(np.int64)) for label, sums in links.items()}


def digests_of(graph: Sealed) -> pl.DataFrame:
    """Columns label, id, _row and _links."""
    tables = [
        table.rows.select(pl.lit(label).alias("label"), "id", "_row", "_links") for label, table in graph.nodes.items()
    ]
    return pl.concat([NONE.drop("node"), *tables])


def read_digests(store: Store) -> pl.DataFrame:
    """Those of the stored graph, and `node`: the element id."""
    return pl.concat([NONE, *(pl.DataFrame(row, NONE.schema) for row in store.read("load/digests"))])


def end_hashes(nodes: dict[str, Nodes], edges: Edges) -> pl.Series:
    return nodes[edges.end].rows["id"].hash(_seed(edges.type + edges.end))


def edge_hashes(rows: pl.DataFrame, ends: pl.Series) -> np.typing.NDArray[np.uint64]:
    return row_hashes(rows.drop("start").with_columns(end=ends.gather(rows["end"])))


def leaving(edges: Edges, is_chosen: pl.Series) -> Edges:
    """Those that start at the chosen rows."""
    return replace(edges, rows=edges.rows.filter(is_chosen.gather(edges.rows["start"])))


def joined(column: pl.Expr) -> pl.Expr:
    return column.cast(pl.List(pl.String)).list.join(LIST_SEPARATOR)


def _cleaned(rows: pl.DataFrame) -> pl.DataFrame:
    """Without what a CSV file cannot carry: empty values, NUL, and the separator inside a list."""
    text = pl.element().str.replace_all(f"[\x00{LIST_SEPARATOR}]", " ")
    rows = rows.with_columns(
        cs.string().str.replace_all("\x00", " ", literal=True).replace("", None),
        cs.by_dtype(pl.List(pl.String)).list.eval(text.filter(text != "")),
        cs.float().cast(pl.Float64),
    )
    return rows.with_columns(pl.when(cs.list().list.len() > 0).then(cs.list()))


def _numbered(table: Edges, nodes: dict[str, Nodes]) -> Edges:
    rows = _cleaned(table.rows)
    for column, label in (("start", table.start), ("end", table.end)):
        if rows.schema[column] == pl.String:
            rows = rows.with_columns(pl.col(column).cast(pl.Enum(nodes[label].rows["id"])).to_physical())
    return replace(table, rows=rows.with_columns(pl.col("start", "end").cast(pl.UInt32)))


def row_hashes(rows: pl.DataFrame) -> np.typing.NDArray[np.uint64]:
    """An absent value adds nothing, so a new column changes only the rows that use it."""
    total = np.zeros(len(rows), np.uint64)
    for name, kind in rows.schema.items():
        value = joined(pl.col(name)) if isinstance(kind, pl.List) else pl.col(name)
        hashed = pl.when(pl.col(name).is_not_null()).then(value.hash(_seed(name))).otherwise(0)
        total += rows.select(hashed.cast(pl.UInt64)).to_series().to_numpy()
    return pl.Series(total).hash().to_numpy(writable=True)


def _seed(name: str) -> int:
    return zlib.crc32(name.encode())
