"""One COAUTHOR edge for each pair of people who wrote together."""

import numpy as np
import polars as pl

from ckg import progress
from ckg.loaders.tables import Edges
from ckg.matrices import Flags, links, per_entry

# One paper of a physics collaboration would add millions of edges between strangers.
MOST_AUTHORS = 500


def coauthor_edges(authors: pl.DataFrame, chosen: Flags) -> Edges:
    """Those that start at the chosen people. `smallest` is the number of authors of the smallest joint paper."""
    work, person = authors["work"].to_numpy(), authors["person"].to_numpy()
    size = np.bincount(work).astype(np.uint32)
    year = pl.repeat(None, len(size), dtype=pl.Int64, eager=True).scatter(work, authors["year"])
    is_wanted = (size <= MOST_AUTHORS) & (np.bincount(work, chosen[person]) > 0)
    bylines = links(work[is_wanted[work]], person[is_wanted[work]], (len(size), len(chosen)))
    # A row for each chosen person's each paper, with all of its authors.
    papers = per_entry(bylines, np.arange(len(size)))[chosen[bylines.indices]]
    met = bylines[papers]
    start, paper = per_entry(met, bylines.indices[chosen[bylines.indices]]), per_entry(met, papers)
    is_first = start < met.indices
    pair, paper = start[is_first].astype(np.int64) * len(chosen) + met.indices[is_first], paper[is_first]
    pairs = (
        pl.DataFrame({"pair": pair, "year": year.gather(paper), "size": size[paper]})
        .sort("pair")
        .group_by("pair", maintain_order=True)
        .agg(papers=pl.len(), first=pl.col("year").min(), last=pl.col("year").max(), smallest=pl.col("size").min())
        .with_columns(start=pl.col("pair") // len(chosen), end=pl.col("pair") % len(chosen))
        .drop("pair")
    )
    return Edges("COAUTHOR", "Person", "Person", pairs)


def note_crowded(authors: pl.DataFrame) -> None:
    if crowded := int((np.bincount(authors["work"]) > MOST_AUTHORS).sum()):
        progress.note(
            f"{crowded:,} publications have over {MOST_AUTHORS} authors. They are kept, but make no COAUTHOR edges."
        )
