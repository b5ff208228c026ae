"""Joining search results to the people who are already known."""

from collections.abc import Sequence

import polars as pl

from ckg.loaders.documents import TEXTS
from ckg.loaders.records import Decision, Page, Person
from ckg.loaders.tables import Nodes, Table


def web_tables(
    pages: Sequence[tuple[str, Page]],
    decisions: Sequence[Decision],
    publications: Nodes,
    authors: pl.DataFrame,
    profiles: pl.DataFrame,
    sections: pl.DataFrame,
    people: Sequence[Person],
) -> tuple[list[Table], pl.DataFrame]:
    """The page tables, and the texts of the pages that are about each person."""
    if not pages:
        return [], pl.DataFrame(schema=TEXTS)
    from ckg.loaders.pages import page_tables

    searched = profiles.filter("is_bare")
    written = authors.join(searched, on="person", how="semi", maintain_order="left")
    titles = written.select("person", text=publications.rows["title"].gather(written["work"]))
    affiliations = written.select("person", text=pl.col("affiliations").list.join("; ")).unique(maintain_order=True)
    known = pl.concat([sections.select("person", "text"), affiliations, titles])
    known = known.group_by("person").agg(pl.col("text").str.join(". "))
    found = page_tables(
        pages,
        {name: people[person].id for name, person in searched.select("name", "person").iter_rows()},
        {person.id: "" for person in people} | {people[person].id: text for person, text in known.iter_rows()},
        decisions,
    )
    number = {person.id: index for index, person in enumerate(people)}
    texts = [(number[person], "pages", text) for person, text in found.about]
    return found.tables, pl.DataFrame(texts, schema=TEXTS, orient="row")
