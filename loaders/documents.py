"""Publications, profile sections and posts: the Document nodes that need no page logic."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

import polars as pl

from ckg.loaders.inputs import digest
from ckg.loaders.records import Person, Post, Profile, Work
from ckg.loaders.tables import Edges, Nodes, string_lists

TEXTS = {"person": pl.UInt32, "entity": pl.String, "text": pl.String}
_NAME_LENGTH = 80


def publication_nodes(works: Sequence[Work]) -> Nodes:
    records = [work.record for work in works]
    strings = {
        "id": [work.id for work in works],
        "title": [record.title for record in records],
        "text": [record.abstract for record in records],
        "date": [record.date for record in records],
        "venue": [record.venue for record in records],  # as printed, for the full-text index
        "url": [record.url for record in records],
    }
    rows = pl.DataFrame(strings, schema=dict.fromkeys(strings, pl.String)).with_columns(
        year=pl.Series([record.year for record in records], dtype=pl.Int64),
        authors=pl.Series([len(record.authors) for record in records], dtype=pl.Int64),
        keywords=string_lists([record.keywords for record in records]),
        references=string_lists([record.references for record in records]),
        aliases=string_lists([work.aliases for work in works]),
        sources=string_lists([work.sources for work in works]),
    )
    year = pl.col("year").cast(pl.String)
    rows = rows.with_columns(
        name="title",
        text=pl.concat_str("text", pl.col("keywords").list.join("; "), separator=" ", ignore_nulls=True),
        # A paper that was online before its issue's year counts for that year, here as everywhere.
        date=pl.when(pl.col("date").str.starts_with(year).fill_null(year.is_null())).then("date").otherwise(year),
    )
    words = pl.sum_horizontal(pl.col("title", "text").replace("", None).str.count_matches(" ", literal=True) + 1)
    return Nodes(("Publication", "Document"), rows.with_columns(words=words))


def section_rows(profiles: Sequence[Profile], mentions: pl.DataFrame, people: Sequence[Person]) -> pl.DataFrame:
    """One row for each person and entity. What several sheets say of it is put together."""
    given = [
        (person, entity, text, f"{people[person].id}#{entity}")
        for person, profile in zip(mentions["person"], profiles, strict=True)
        for entity, text in profile.sections
    ]
    rows = pl.DataFrame(given, schema={**TEXTS, "id": pl.String}, orient="row")
    return rows.group_by("id", "person", "entity").agg(pl.col("text").unique().sort().str.join("; ")).sort("id")


def section_nodes(sections: pl.DataFrame) -> Nodes:
    return Nodes(("Section", "Document"), sections.select("id", "entity", "text", name="entity"))


def section_edges(sections: pl.DataFrame) -> Edges:
    return Edges("HAS_SECTION", "Person", "Section", sections.select(start="person", end="id"))


def post_nodes(posts: Sequence[tuple[str, Post]]) -> Nodes:
    """A post without an id is known by its content, and by how often its file has given that before."""
    copies: defaultdict[str, list[tuple[str, int, Post]]] = defaultdict(list)
    counted: Counter[object] = Counter()
    for source, post in posts:
        key = post.id or f"post-{digest([post, counted[source, post]])}"
        copies[key].append((source, counted[source], post))
        counted.update([source, (source, post)])
    rows = [_post_row(key, copies[key]) for key in sorted(copies)]
    schema = dict.fromkeys(("id", "title", "text", "date", "tag"), pl.String)
    table = pl.DataFrame([row[:-1] for row in rows], {**schema, "position": pl.Int64}, orient="row").with_columns(
        sources=string_lists([row[-1] for row in rows]),
        name=pl.coalesce(pl.col("title").replace("", None), "text").str.slice(0, _NAME_LENGTH),
        year=pl.col("date").str.slice(0, 4).cast(pl.Int64, strict=False),
    )
    return Nodes(("Post", "Document"), table)


def _post_row(key: str, copies: list[tuple[str, int, Post]]) -> tuple[Any, ...]:
    _, position, post = max(copies, key=lambda copy: len(copy[2].text))
    return key, post.title, post.text, post.date, post.topic, position, sorted({copy[0] for copy in copies})
