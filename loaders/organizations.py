"""Organizations, and the years in which each person was seen at one."""

from collections.abc import Sequence

import polars as pl

from ckg.loaders import identity
from ckg.loaders.records import Decision
from ckg.loaders.tables import Edges, Nodes
from ckg.text.folding import plain_words


def sightings(authors: pl.DataFrame, profiles: pl.DataFrame, decisions: Sequence[Decision]) -> pl.DataFrame:
    """Columns `person`, `year`, `printed` and `end`: a row for each organization that each mention names."""
    seen = (
        pl.concat([authors, profiles], how="diagonal")
        .select("person", "year", printed="affiliations")
        .drop_nulls("printed")
        .explode("printed", empty_as_null=False)
    )
    named = identity.organizations(dict(seen["printed"].value_counts().sort("printed").iter_rows()), decisions)
    meanings = [(text, name) for text, names in named.items() for name in names]
    return seen.join(pl.DataFrame(meanings, dict.fromkeys(("printed", "end"), pl.String), orient="row"), on="printed")


def organization_nodes(seen: pl.DataFrame) -> Nodes:
    rows = seen.group_by(id="end").agg(people=pl.col("person").n_unique()).with_columns(name="id").sort("id")
    return Nodes(("Organization",), rows)


def affiliation_edges(seen: pl.DataFrame) -> Edges:
    """`undated` marks an affiliation that a profile, or a paper without a year, gives."""
    texts = seen.select("end", "printed").unique()
    words = pl.Series([plain_words(f"{name} {text}") for name, text in texts.iter_rows()], dtype=pl.String)
    rows = (
        seen.join(texts.with_columns(words=words), on=texts.columns)
        .group_by("end", start="person")
        .agg(
            count=pl.len(),
            first=pl.col("year").min(),
            last=pl.col("year").max(),
            undated=pl.col("year").has_nulls(),
            printed=pl.col("printed").unique().sort(),
            # What --org searches, padded so that it can ask for whole words.
            words=" " + pl.col("words").unique().sort().str.join(" | ") + " ",
        )
        .sort("start", "end")
    )
    return Edges("AFFILIATED_WITH", "Person", "Organization", rows)
