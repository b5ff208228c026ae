"""Every printed name as a row, with the person that it became. Other tables are counted from these."""

from collections.abc import Sequence

import numpy as np
import polars as pl

from ckg.loaders.records import Author, Profile, Resolution, Work
from ckg.loaders.tables import string_lists


def mention_rows(
    works: Sequence[Work], profiles: Sequence[Profile], resolution: Resolution
) -> tuple[pl.DataFrame, pl.DataFrame]:
    """Authors, and profiles. Both have `person, mention, name, affiliations`.

    Authors add `work, position, year`; profiles add `is_bare`, for those that are only a name.
    """
    named: list[Author | Profile] = [author for work in works for author in work.record.authors]
    author_count = len(named)
    named += profiles
    rows = pl.DataFrame(
        {
            "person": pl.Series(resolution.person_of, dtype=pl.UInt32),
            "mention": pl.Series(resolution.mention_ids, dtype=pl.String),
            "name": pl.Series([mention.name for mention in named], dtype=pl.String),
            "affiliations": string_lists([mention.affiliations for mention in named]),
        }
    )
    sizes = np.array([len(work.record.authors) for work in works], np.int64)
    work = np.repeat(np.arange(len(works), dtype=np.uint32), sizes)
    authors = rows[:author_count].with_columns(
        work=work,
        position=np.arange(author_count) - (sizes.cumsum() - sizes)[work],
        year=pl.Series([work.record.year for work in works], dtype=pl.Int64).gather(work),
    )
    is_bare = pl.Series([profile == Profile(profile.name) for profile in profiles], dtype=pl.Boolean)
    return authors, rows[author_count:].with_columns(is_bare=is_bare)
