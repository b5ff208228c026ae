"""A first load: the tables as CSV files for Neo4j's import tool."""

from pathlib import Path

import polars as pl
import polars.selectors as cs

from ckg import progress
from ckg.loaders.tables import Nodes
from ckg.loaders.write.digests import LIST_SEPARATOR, Sealed, joined
from ckg.server import bulk
from ckg.server.home import Home
from ckg.store import marker

_OPTIONS = (
    "--id-type=actual",  # rows are numbered already, so the tool needs no id index
    f"--array-delimiter=U+{ord(LIST_SEPARATOR):04X}",
    "--report-file=import.report",
)


def write(home: Home, graph: Sealed, unfinished: str) -> None:
    """Replace the home's empty database by this graph, marked as unfinished. `graph` is left empty."""
    with progress.step(f"Importing {graph.size:,} nodes and edges"), bulk.staging(home) as folder:
        arguments = _write_files(graph, unfinished, folder)
        # The tool and the server need the memory.
        graph.nodes.clear()
        graph.edges.clear()
        bulk.import_database(home, folder, [*_OPTIONS, *arguments])


def _write_files(graph: Sealed, unfinished: str, folder: Path) -> list[str]:
    """Returns the tool's arguments for them."""
    flag = pl.DataFrame([{"id": "graph", "name": "ckg", "format": marker.FORMAT, "unfinished": unfinished}])
    arguments: list[str] = []
    first, count, longest = {}, 0, 0
    for table in (*graph.nodes.values(), Nodes((marker.LABEL,), flag)):
        first[table.labels[0]] = count
        file, length = _write_csv(table.rows.with_row_index(":ID", count), folder, len(arguments))
        arguments.append(f"--nodes={':'.join(table.labels)}={file}")
        count, longest = count + len(table.rows), max(longest, length)
    for edges in graph.edges:
        ends = {":START_ID": pl.col("start") + first[edges.start], ":END_ID": pl.col("end") + first[edges.end]}
        file, length = _write_csv(edges.rows.with_columns(**ends).drop("start", "end"), folder, len(arguments))
        arguments.append(f"--relationships={edges.type}={file}")
        longest = max(longest, length)
    if multiline := ",".join(path.name for path in folder.glob("*-multiline.csv")):
        arguments += ["--multiline-fields-format=v2", f"--multiline-fields={multiline}"]
    return [*arguments, f"--read-buffer-size={max(4 * 2**20, 4 * longest)}"]


def _write_csv(rows: pl.DataFrame, folder: Path, number: int) -> tuple[str, int]:
    """The file's name, and a bound on the bytes of text in a row."""
    header = {name: f"{name}:{_type(kind)}" for name, kind in rows.schema.items() if name[0] != ":"}
    rows = rows.with_columns(joined(cs.list()))
    texts = rows.select(cs.string()).get_columns()
    # A file that may break lines inside a field is slower to read, and needs every text quoted.
    breaks_lines = any(text.str.contains("[\r\n]").any() for text in texts)
    name = f"{number}-multiline.csv" if breaks_lines else f"{number}.csv"
    rows.rename(header).write_csv(folder / name, quote_style="non_numeric" if breaks_lines else "necessary")
    return name, sum(int(text.str.len_bytes().fill_null(0).to_numpy().max()) for text in texts)


def _type(kind: pl.DataType | pl.datatypes.DataTypeClass) -> str:
    if isinstance(kind, pl.List):
        return _type(kind.inner) + "[]"
    if kind.is_numeric():
        return "long" if kind.is_integer() else "double"
    return "boolean" if kind == pl.Boolean else "string"
