"""The tree of addresses: a Url node for each host, folder and page."""

import polars as pl

from ckg.loaders.tables import Edges, Nodes, Table


def layer_tables(pages: pl.DataFrame, hits: pl.DataFrame) -> list[Table]:
    """Each Url has its `depth`, from 1 at the host, and the number of `people` with a result under it."""
    steps = (
        pages.select("page", id="layers", depth=pl.int_ranges(1, pl.col("layers").list.len() + 1))
        .explode("id", "depth", empty_as_null=False)
        .with_columns(parent=pl.when(pl.col("depth") > 1).then(pl.col("id").shift()))
    )
    layers = (
        steps.join(hits.select("page", "person"), on="page")
        .group_by("id")
        .agg(pl.col("depth", "parent").first(), people=pl.col("person").n_unique())
        .sort("id")
    )
    return [
        Nodes(("Url",), layers.select("id", pl.col("id").alias("name"), "depth", "people")),
        Edges("AT", "Page", "Url", pages.select(start="page", end="address")),
        Edges("UNDER", "Url", "Url", layers.select(start="id", end="parent").drop_nulls()),
    ]
