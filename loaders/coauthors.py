"""One COAUTHOR edge for each pair of people who wrote together."""

import polars as pl

from ckg import progress
from ckg.loaders.tables import Edges

# One paper of a physics collaboration would add millions of edges between strangers.
MOST_AUTHORS = 500


def coauthor_edges(authors: pl.DataFrame) -> Edges:
    """`smallest` is the number of authors of the pair's smallest joint paper."""
    wrote = authors.select("work", "person", "year", size=pl.len().over("work")).unique()
    if crowded := wrote.filter(pl.col("size") > MOST_AUTHORS)["work"].n_unique():
        progress.note(
            f"{crowded:,} publications have over {MOST_AUTHORS} authors. They are kept, but make no COAUTHOR edges."
        )
    wrote = wrote.filter(pl.col("size") <= MOST_AUTHORS)
    pairs = (
        wrote.rename({"person": "start"})
        .join(wrote.select("work", end="person"), on="work")
        .filter(pl.col("start") < pl.col("end"))
        .group_by("start", "end")
        .agg(papers=pl.len(), first=pl.col("year").min(), last=pl.col("year").max(), smallest=pl.col("size").min())
        .sort("start", "end")
    )
    return Edges("COAUTHOR", "Person", "Person", pairs)
