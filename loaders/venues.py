"""Venues, what appeared in them, and how often each person publishes there."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import sparse

from ckg.columns import places
from ckg.loaders import identity
from ckg.loaders.counts import entries, tokens
from ckg.loaders.records import Decision
from ckg.loaders.tables import Edges, Nodes, Table
from ckg.matrices import Flags, links, only_rows


@dataclass(frozen=True)
class Venues:
    names: pl.Series  # sorted
    of_works: sparse.csr_array
    of_people: sparse.csr_array  # papers
    users: NDArray[np.intp]  # for each venue, the people who publish there


def count_venues(people: int, printed: pl.Series, authors: pl.DataFrame, decisions: Sequence[Decision]) -> Venues:
    """`printed` has each work's venue."""
    name_of = identity.venues({text: count for text, count in printed.value_counts().rows() if text}, decisions)
    names = pl.Series(sorted(set(name_of.values())), dtype=pl.String)
    column = places(printed.replace_strict(name_of, default=None, return_dtype=pl.String), names)
    of_works = links(column.is_not_null().arg_true(), column.drop_nulls(), (len(printed), len(names)))
    of_people = links(authors["person"], authors["work"], (people, len(printed))) @ of_works
    return Venues(names, of_works, of_people, np.bincount(of_people.indices, minlength=len(names)))


def venue_tables(venues: Venues) -> list[Table]:
    nodes = venues.names.to_frame("id").with_columns(
        name="id",
        papers=np.bincount(venues.of_works.indices, minlength=len(venues.names)),
        people=venues.users,
        token=tokens("v", venues.names.to_list()),
    )
    return [
        Nodes(("Venue",), nodes),
        Edges("PUBLISHED_IN", "Publication", "Venue", entries(venues.of_works, "papers").drop("papers")),
    ]


def publishing_edges(venues: Venues, chosen: Flags) -> Edges:
    return Edges("PUBLISHES_IN", "Person", "Venue", entries(only_rows(venues.of_people, chosen), "papers"))
