"""A number for each person, which changes with anything that their row or their edges are built from."""

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import sparse

from ckg.loaders.build import Community
from ckg.loaders.counts import coarse_idf
from ckg.loaders.write.digests import row_hashes
from ckg.matrices import Floats

Hashes = NDArray[np.uint64]


def fingerprints(community: Community) -> pl.DataFrame:
    """`own` covers all but a person's terms and the idf of their venues, which `whole` adds."""
    facts, usage, venues = community.facts, community.usage, community.venues
    people = len(facts.people)
    authors = facts.authors.select("person", "position", "name", "mention", "year", "work")
    works = authors["work"].to_numpy()
    # A paper stands for its co-authors too.
    papers = row_hashes(facts.works.select("id"))
    np.add.at(papers, works, facts.people["id"].hash().to_numpy()[authors["person"].to_numpy()])
    total = row_hashes(facts.people)
    for rows in (
        authors.with_columns(work=papers[works]),
        facts.profiles.select("person", "mention"),
        facts.sections.select("person", "id"),
        community.sightings,
    ):
        np.add.at(total, rows["person"].to_numpy(), row_hashes(rows.drop("person")))
    own = total + _weighed(venues.of_people, venue=venues.names)
    whole = own + _weighed(venues.of_people, venue=venues.names, idf=coarse_idf(venues.users, people))
    idf = coarse_idf(usage.users, people)
    for entity, counts in facts.counts.items():
        whole += _weighed(counts, **{f"in_{entity}": facts.terms["id"]}, idf=idf)
    return pl.DataFrame({"own": own, "whole": whole})


def _weighed(counts: sparse.csr_array, **columns: pl.Series | Floats) -> Hashes:
    """Each row's counts, with what is given about each column."""
    return np.asarray(counts @ row_hashes(pl.DataFrame(columns)).view(np.int64)).view(np.uint64)
