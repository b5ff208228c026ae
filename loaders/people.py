"""Person nodes, and who wrote what."""

from collections.abc import Sequence

import polars as pl

from ckg.loaders.records import Person
from ckg.loaders.tables import Edges, string_lists
from ckg.text.folding import plain_words


def named_people(people: Sequence[Person]) -> pl.DataFrame:
    return pl.DataFrame(
        {
            "id": pl.Series([person.id for person in people], dtype=pl.String),
            "name": pl.Series([person.name for person in people], dtype=pl.String),
            "names": string_lists([person.names for person in people]),
            "aliases": string_lists([person.aliases for person in people]),
            "name_words": pl.Series([plain_words(" ".join(person.names)) for person in people], dtype=pl.String),
        }
    )


def person_rows(people: pl.DataFrame, authors: pl.DataFrame, profiles: pl.DataFrame) -> pl.DataFrame:
    output = authors.group_by("person").agg(
        papers=pl.col("work").n_unique(), first=pl.col("year").min(), last=pl.col("year").max()
    )
    profiled = profiles.group_by("person").agg(profile_mentions=pl.col("mention").sort())
    rows = people.with_row_index("person")
    for more in (output, profiled):
        rows = rows.join(more, on="person", how="left", maintain_order="left")
    # `key` is what a .cypher file matches a typed name against.
    return rows.with_columns(pl.col("papers").fill_null(0), key=pl.col("name").str.to_lowercase()).drop("person")


def wrote_edges(authors: pl.DataFrame) -> Edges:
    rows = authors.select("position", "name", "mention", start="person", end="work")
    return Edges("WROTE", "Person", "Publication", rows)
