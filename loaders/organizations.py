"""Organizations, and the years in which each person was seen at one."""

from collections.abc import Sequence

import polars as pl

from ckg.loaders import identity
from ckg.loaders.records import Decision
from ckg.loaders.tables import Edges, Nodes
from ckg.text.folding import plain_words


def organization_tables(
    authors: pl.DataFrame, profiles: pl.DataFrame, decisions: Sequence[Decision]
) -> tuple[Nodes, Edges]:
    """`undated` marks an affiliation that a profile, or a paper without a year, gives."""
    seen = (
        pl.concat([authors, profiles], how="diagonal")
        .select("person", "year", printed="affiliations")
        .explode("printed", empty_as_null=False)
        .drop_nulls("printed")
    )
    named = identity.organizations(dict(seen["printed"].value_counts().sort("printed").iter_rows()), decisions)
    meanings = pl.DataFrame(
        [(text, name, plain_words(f"{name} {text}")) for text, names in named.items() for name in names],
        schema=dict.fromkeys(("printed", "end", "words"), pl.String),
        orient="row",
    )
    edges = (
        seen.join(meanings, on="printed")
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
    nodes = edges.group_by(id="end").agg(people=pl.len()).with_columns(name="id").sort("id")
    return Nodes(("Organization",), nodes), Edges("AFFILIATED_WITH", "Person", "Organization", edges)
