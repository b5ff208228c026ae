"""What a Person node holds for `similar`: the scale of each section, and a signature to shortlist by.

A signature has one word for each of the person's terms and venues: its token, and a digit for its share of
their profile. cypher/similarity/weighted.cypher reads those digits back as weights.
"""

from itertools import pairwise

import numpy as np
import polars as pl
from scipy import sparse

from ckg.loaders.counts import coarse_idf, row_norms, row_of_entries, tokens, with_values
from ckg.loaders.terms import Usage, total
from ckg.loaders.venues import Venues

_LAST_LEVEL = 4  # level n stands for a share of about 2 ** -n


def signatures(usage: Usage, venues: Venues) -> pl.DataFrame:
    """Columns `entities`, `scales`, `norm` and `signature`, with a row for each person."""
    people = pl.DataFrame({"start": np.arange(usage.people, dtype=np.uint32)})
    sections, scaled = [pl.DataFrame(schema={"start": pl.UInt32, "entities": pl.String, "scales": pl.Float64})], []
    for entity, counts in usage.strongest.items():
        norms = row_norms(counts)
        # Dividing by the root of its norm lets a long section count for more, but not drown the others.
        scales = np.round(1 / np.sqrt(np.maximum(norms, 1)), 6)
        sections.append(people.with_columns(entities=pl.lit(entity), scales=scales).filter(norms > 0))
        scaled.append(with_values(counts, (counts.data * scales[row_of_entries(counts)]).astype(np.float32)))
    shape = (usage.people, len(usage.stems))
    papers = venues.of_people
    words = [
        _words(total(scaled, *shape), usage.users, tokens("t", usage.stems)),
        _words(
            with_values(papers, np.sqrt(papers.data)),
            np.bincount(papers.indices, minlength=len(venues.names)),
            tokens("v", venues.names),
        ),
    ]
    return (
        people.join(pl.concat(sections).group_by("start").all(), on="start", how="left", maintain_order="left")
        .drop("start")
        .with_columns(
            norm=row_norms(total(list(usage.strongest.values()), *shape)),
            signature=pl.concat_str(words, separator=" ", ignore_nulls=True),
        )
    )


def _words(weights: sparse.csr_array, users: np.typing.NDArray[np.intp], names: pl.Series) -> pl.Series:
    people = weights.shape[0]
    if not weights.has_sorted_indices:
        weights = weights.sorted_indices()  # not in place: the counts share these indices
    weights = with_values(weights, weights.data * coarse_idf(users, people)[weights.indices])
    levels = np.rint(np.log2(row_norms(weights).astype(np.float32)[row_of_entries(weights)] / weights.data))
    levels = levels.astype(np.int8)
    # A share under half of the last level's is too small to decide a shortlist.
    kept = (users[weights.indices] > 1) & (levels <= _LAST_LEVEL + 1)
    # All words have one length, so a person's signature is a slice of one long text.
    table = np.array([[f"{name}{level} " for level in range(_LAST_LEVEL + 1)] for name in names.to_list() or [""]], "S")
    text = table[weights.indices[kept], levels[kept].clip(0, _LAST_LEVEL)].view(np.uint8).data
    ends = (np.flatnonzero(kept).searchsorted(weights.indptr) * table.itemsize).tolist()
    return pl.Series(
        [str(text[start : end - 1], "ascii") if end > start else None for start, end in pairwise(ends)], dtype=pl.String
    )
