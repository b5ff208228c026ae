"""What a Person node holds for `similar`: the scale of each section, and a signature to shortlist by.

A signature has one word for each of the person's terms and venues: its token, and a digit for its share of
their profile. cypher/similarity/weighted.cypher reads those digits back as weights.
"""

from functools import partial
from itertools import pairwise

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import sparse

from ckg.loaders.counts import coarse_idf, tokens
from ckg.loaders.terms import Counts, Usage, total
from ckg.loaders.venues import Venues
from ckg.matrices import Flags, in_blocks, lengths, only_rows, per_entry, with_values

COLUMNS = ("entities", "scales", "norm", "signature")
_LAST_LEVEL = 4  # level n stands for a share of about 2 ** -n


def signatures(usage: Usage, term_tokens: pl.Series, kept: Counts, venues: Venues, chosen: Flags) -> pl.DataFrame:
    """The COLUMNS, with a row for each person, empty unless chosen."""
    people = pl.DataFrame({"start": np.arange(usage.people, dtype=np.uint32)})
    sections, scaled = [pl.DataFrame(schema={"start": pl.UInt32, "entities": pl.String, "scales": pl.Float64})], []
    for entity, counts in kept.items():
        norms = lengths(counts)
        # Dividing by the root of its norm lets a long section count for more, but not drown the others.
        scales = np.round(1 / np.sqrt(np.maximum(norms, 1)), 6)
        sections.append(people.with_columns(entities=pl.lit(entity), scales=scales).filter(norms > 0))
        scaled.append(with_values(counts, (counts.data * per_entry(counts, scales)).astype(np.float32)))
    shape = (usage.people, len(usage.terms))
    papers = only_rows(venues.of_people, chosen)
    words = [
        _words(total(scaled, *shape), usage.users, term_tokens),
        _words(with_values(papers, np.sqrt(papers.data)), venues.users, tokens("v", venues.names.to_list())),
    ]
    return (
        people.join(pl.concat(sections).group_by("start").all(), on="start", how="left", maintain_order="left")
        .drop("start")
        .with_columns(
            norm=lengths(total(list(kept.values()), *shape)),
            signature=pl.concat_str(words, separator=" ", ignore_nulls=True),
        )
    )


def _words(weights: sparse.csr_array, users: NDArray[np.intp], names: pl.Series) -> pl.Series:
    levels = [b"%d " % level for level in range(_LAST_LEVEL + 1)]
    table = np.char.add(np.array(names.to_list(), "S")[:, None], levels)
    return pl.concat(in_blocks(partial(_spelt, table, coarse_idf(users, weights.shape[0]), users > 1), weights))


def _spelt(
    table: NDArray[np.bytes_], idf: NDArray[np.float32], shared: NDArray[np.bool_], weights: sparse.csr_array
) -> pl.Series:
    """`table` has the word for each column and level."""
    weights = with_values(weights, weights.data * idf[weights.indices])
    levels = np.rint(np.log2(per_entry(weights, lengths(weights).astype(np.float32)) / weights.data))
    # A share under half of the last level's is too small to decide a shortlist.
    kept = np.flatnonzero(shared[weights.indices] & (levels <= _LAST_LEVEL + 1))
    places = weights.indices[kept] * table.shape[1] + levels[kept].clip(0, _LAST_LEVEL).astype(np.int32)
    # All words have one length, so a person's signature is a slice of one long text.
    text = table.take(places).tobytes().decode()
    ends = (kept.searchsorted(weights.indptr) * table.itemsize).tolist()
    return pl.Series([text[start : end - 1] if end > start else None for start, end in pairwise(ends)], dtype=pl.String)
