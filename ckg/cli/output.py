"""Printing a result on stdout."""

import json
import math
import sys
from collections.abc import Iterator
from enum import StrEnum

from ckg.table import Table, write_csv


class Format(StrEnum):
    table = "table"
    json = "json"
    csv = "csv"


class RankingFormat(StrEnum):
    table = "table"
    json = "json"
    csv = "csv"
    trec = "trec"


def print_table(table: Table, output: str) -> None:
    if output == "json":
        rows = (json.dumps({key: _finite(row[key]) for key in table.columns}, ensure_ascii=False, default=str)
                for row in table.rows)  # fmt: skip
        print("[" + ",\n ".join(rows) + "]")
    elif output == "csv":
        write_csv(table, sys.stdout)
    elif output == "trec":
        sys.stdout.writelines(_trec_lines(table))
    else:
        from ckg.cli.layout import lay_out

        sys.stdout.writelines(f"{line}\n" for line in lay_out(table))


def _finite(value: object) -> object:
    """JSON has no NaN."""
    return None if isinstance(value, float) and not math.isfinite(value) else value


def _trec_lines(table: Table) -> Iterator[str]:
    """A run, or qrels if there are grades. The first column is the query."""
    from ckg.files.trec import field

    query, ranked = table.columns[0], "other" if "other" in table.columns else "id"
    for row in table.rows:
        if "grade" not in row:
            yield f"{field(row[query])} Q0 {field(row[ranked])} {row['rank']} {row['score']} ckg\n"
        elif row["grade"] is not None:
            yield f"{field(row[query])} 0 {field(row[ranked])} {int(row['grade'])}\n"
