"""Lining up columns of polars frames."""

import polars as pl


def places(values: pl.Series, among: pl.Series) -> pl.Series:
    """The row of each value among distinct ones, or null."""
    rows = among.to_frame("value").with_row_index()
    return values.to_frame("value").join(rows, on="value", how="left", maintain_order="left")["index"]
