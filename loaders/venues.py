"""Venues, what appeared in them, and how often each person publishes there."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl
from scipy import sparse

from ckg.loaders import identity
from ckg.loaders.counts import entries, tokens
from ckg.loaders.records import Decision, Work
from ckg.loaders.tables import Edges, Nodes, Table
from ckg.matrices import links


@dataclass(frozen=True)
class Venues:
    names: list[str]  # sorted
    of_works: sparse.csr_array
    of_people: sparse.csr_array  # papers


def count_venues(people: int, works: Sequence[Work], authors: pl.DataFrame, decisions: Sequence[Decision]) -> Venues:
    printed = {number: work.record.venue for number, work in enumerate(works) if work.record.venue}
    name_of = identity.venues(Counter(printed.values()), decisions)
    names = sorted(set(name_of.values()))
    column = {name: number for number, name in enumerate(names)}
    of_works = links(list(printed), [column[name_of[venue]] for venue in printed.values()], (len(works), len(names)))
    return Venues(names, of_works, links(authors["person"], authors["work"], (people, len(works))) @ of_works)


def venue_tables(venues: Venues) -> list[Table]:
    size = len(venues.names)
    nodes = pl.DataFrame({"id": venues.names}, {"id": pl.String}).with_columns(
        name="id",
        papers=np.bincount(venues.of_works.indices, minlength=size),
        people=np.bincount(venues.of_people.indices, minlength=size),
        token=tokens("v", venues.names),
    )
    return [
        Nodes(("Venue",), nodes),
        Edges("PUBLISHED_IN", "Publication", "Venue", entries(venues.of_works, "papers").drop("papers")),
        Edges("PUBLISHES_IN", "Person", "Venue", entries(venues.of_people, "papers")),
    ]
