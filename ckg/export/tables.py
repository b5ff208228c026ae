"""A table of nodes and a table of edges, for spreadsheets."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import TextIO, cast

from ckg.errors import CkgError
from ckg.export.network import Network
from ckg.store import Row
from ckg.table import Table, write_csv

MOST_SHEET_ROWS = 2**20 - 1  # below the header


def write_csv_files(network: Network, nodes_file: TextIO, edges_file: TextIO) -> None:
    write_csv(Table(list(network.node_columns), network.nodes), nodes_file)
    # write_csv goes through its rows once.
    write_csv(Table(list(network.edge_columns), cast(Sequence[Row], network.edges)), edges_file)


def write_workbook(network: Network, path: Path) -> None:
    from xlsxwriter import Workbook

    edges = list(islice(network.edges, MOST_SHEET_ROWS + 1))
    if max(len(network.nodes), len(edges)) > MOST_SHEET_ROWS:
        raise CkgError(f"A sheet holds {MOST_SHEET_ROWS:,} rows, and this needs more. Export to .csv, or less.")
    with path.open("wb") as file, Workbook(file, {"constant_memory": True}) as book:
        bold = book.add_format({"bold": True})
        for title, columns, rows in (
            ("nodes", network.node_columns, network.nodes),
            ("edges", network.edge_columns, edges),
        ):
            sheet = book.add_worksheet(title)
            sheet.write_row(0, 0, list(columns), bold)
            sheet.freeze_panes(1, 0)
            sheet.autofilter(0, 0, len(rows), len(columns) - 1)
            for place, kind in enumerate(columns.values()):
                sheet.set_column(place, place, 28 if kind is str else 10)
            # A cell of the string type is never a formula, whatever it begins with.
            writers = [
                (name, sheet.write_string if kind is str else sheet.write_number) for name, kind in columns.items()
            ]
            for line, row in enumerate(rows, 1):
                for place, (name, write) in enumerate(writers):
                    if row[name] is not None:
                        write(line, place, row[name])
