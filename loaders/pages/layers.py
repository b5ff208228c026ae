"""The tree of addresses: a Url node for each host, folder and page."""

import polars as pl

from ckg.loaders.tables import Edges, Nodes, Table


def layer_tables(pages: pl.DataFrame, hits: pl.DataFrame) -> list[Table]:
    """Each Url has its `depth`, from 1 at the host, and the number of `people` with a result under it.

    Where that is more than one, each is FOUND_UNDER it, with their number of `results` there, the first
    `page` of those, and the `norm` of their vector of results x depth over all layers.
    """
    steps = (
        pages.select("page", id="layers", depth=pl.int_ranges(1, pl.col("layers").list.len() + 1))
        .explode("id", "depth", empty_as_null=False)
        .with_columns(parent=pl.when(pl.col("depth") > 1).then(pl.col("id").shift()))
    )
    found = (
        steps.join(hits.select("page", "person"), on="page")
        .group_by("person", "id")
        .agg(pl.col("depth").first(), pl.col("page").min(), results=pl.len())
        .with_columns(
            norm=((pl.col("results") * pl.col("depth")) ** 2).sum().over("person").sqrt(),
            people=pl.len().over("id"),
        )
    )
    layers = steps.unique("id").join(found.select("id", "people").unique("id"), on="id", how="left").sort("id")
    shared = found.filter(pl.col("people") > 1).sort("person", "id")
    return [
        Nodes(("Url",), layers.select("id", pl.col("id").alias("name"), "depth", "people")),
        Edges("AT", "Page", "Url", pages.select(start="page", end="address")),
        Edges("UNDER", "Url", "Url", layers.select(start="id", end="parent").drop_nulls()),
        Edges("FOUND_UNDER", "Person", "Url", shared.select("results", "page", "norm", start="person", end="id")),
    ]
