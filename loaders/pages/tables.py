"""Search results as nodes and edges."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl

from ckg.loaders.pages import namesakes
from ckg.loaders.pages.choosing import choose, corrections
from ckg.loaders.pages.layers import layer_tables
from ckg.loaders.pages.mentions import find_mentions, name_forms, name_lists, neighbours
from ckg.loaders.pages.results import distinct_text, result_rows
from ckg.loaders.pages.words import Words, count_words, without
from ckg.loaders.records import Decision, Page
from ckg.loaders.tables import Edges, Nodes, Table
from ckg.matrices import Ints, summing
from ckg.text.keywords import tf_idf_keywords, top_keywords

_KEYWORDS = 5
_CITATION = (
    r"(?i)\b(proc|proceedings|conference|symposium|journal|transactions|workshop|publications?|papers?|pp"
    r"|doi|arxiv)\b"
)


@dataclass(frozen=True)
class PageTables:
    tables: list[Table]
    about: list[tuple[str, str]]  # (person id, text) of each page that is about that person


def page_tables(
    pages: Sequence[tuple[str, Page]],
    person_of: Mapping[str, str],
    known_text: Mapping[str, str],
    decisions: Sequence[Decision],
) -> PageTables:
    """`pages` are (source id, record); `person_of` takes a searched name to a person's id."""
    results = result_rows(pages).with_columns(alone=pl.col("names").list.len() == 1)
    results = results.explode("names", empty_as_null=False).filter(pl.col("names").is_in(list(person_of)))
    if results.is_empty():
        return PageTables([], [])
    results = results.with_columns(person=pl.col("names").replace_strict(person_of))
    people = results.group_by("person").agg(distinct_text("names")).sort("person")
    nodes, hits = _pages(results), _hits(results)
    forms = name_forms(dict(results.select("names", "person").unique().iter_rows()))
    mentions = find_mentions(nodes, hits, forms)
    lists = name_lists(nodes, mentions, forms)
    words = _words(nodes, hits, people, lists, known_text)

    said = corrections(decisions, person_of).join(nodes.select("page", "address"), on="address").drop("address")
    mentions = mentions.join(said, on=["person", "page"], how="left")
    company = mentions.with_columns(company=pl.len().over("page") - 1)
    hits = hits.join(company, on=["person", "page"], how="left", maintain_order="left")
    hits = _grouped(hits, words, _rows(hits, people, "person"))
    edges = _mention_edges(hits, mentions)
    standing = edges.filter(pl.col("rejected").is_null())
    beside = neighbours(lists.join(standing, on=["person", "page"], how="semi"))
    edges = edges.join(beside, on=["person", "page"], how="left", maintain_order="left")
    nodes = _with_keywords(nodes, words, _rows(hits, nodes, "page"), mentions, people)
    nodes = nodes.join(standing.group_by("page").agg(people=pl.len()), on="page", how="left", maintain_order="left")
    tables: list[Table] = [
        Nodes(("Page", "Document"), nodes.drop("layers", "address").rename({"page": "id"})),
        Edges("MENTIONED_ON", "Person", "Page", edges.rename({"person": "start", "page": "end"})),
        *layer_tables(nodes, standing.filter("hit")),
    ]
    return PageTables(tables, list(hits.filter("about").select("person", "text").iter_rows()))


def _pages(results: pl.DataFrame) -> pl.DataFrame:
    pages = results.group_by("page").agg(
        pl.col("address", "layers").first(),
        title=pl.col("title").min(),
        text=distinct_text("snippet", "text"),
        sources=pl.col("source").unique().sort(),
    )
    return pages.sort("page").with_columns(
        name=pl.coalesce("title", "address"),
        url="page",
        cites=pl.concat_str("title", "text", separator=" ", ignore_nulls=True).str.contains(_CITATION),
    )


def _hits(results: pl.DataFrame) -> pl.DataFrame:
    """A row for each person and page found for them, with the text that their own searches gave."""
    loaded = results.select("person", "page", "query", "url").unique().sort("query", "url")
    return (
        results.group_by("person", "page")
        .agg(
            pl.col("address").first(),
            pl.col("rank").min(),
            pl.col("alone").any(),
            text=distinct_text("title", "snippet", "text"),
            names=pl.col("names").unique().sort(),
        )
        .join(loaded.group_by("person", "page").agg(queries="query", urls="url"), on=["person", "page"])
        .sort("person", "page")
    )


def _words(
    pages: pl.DataFrame,
    hits: pl.DataFrame,
    people: pl.DataFrame,
    lists: pl.DataFrame,
    known: Mapping[str, str],
) -> Words:
    listed = lists.group_by("page").agg(distinct_text("list"))
    counts, spellings = count_words(
        hits["text"],
        hits["address"].str.replace_all(r"%..|[\W_\d]+", " "),
        people["names"],
        pl.Series([known.get(person, "") for person in people["person"]], dtype=pl.String),
        pages.select("page").join(listed, on="page", how="left", maintain_order="left")["list"],
    )
    text, address, name, profile, in_lists = counts
    return Words(text, address, name, profile, in_lists, spellings)


def _grouped(hits: pl.DataFrame, words: Words, person: Ints) -> pl.DataFrame:
    """The hits with their `group`, its `keywords`, and whether it is `about` the known person."""
    vectors = namesakes.weigh(words, person)
    cluster = namesakes.split(vectors.pages, person)
    described = np.diff(vectors.known.indptr)[person] > 0
    match = pl.when(pl.Series(described)).then(pl.Series(namesakes.match(vectors, cluster)))
    hits = choose(hits.with_columns(cluster=pl.Series(cluster), match=match))
    hits = hits.with_columns(row=pl.struct("person", "group").rank("dense").cast(pl.Int64) - 1)
    row = hits["row"].to_numpy()
    keywords = top_keywords(summing(row, int(row.max()) + 1) @ vectors.pages, vectors.spellings, _KEYWORDS)
    return hits.join(keywords, on="row", how="left", maintain_order="left")


def _mention_edges(hits: pl.DataFrame, mentions: pl.DataFrame) -> pl.DataFrame:
    """Only a hit can be `about` someone: a page that merely names them has not been told from namesakes'."""
    found = hits.select(
        *("person", "page", "about", "group", "keywords", "reason", "rank", "names", "queries", "urls"),
        hit=True,
        hits=pl.col("reason").ne_missing("rejected").sum().over("person"),
    )
    return (
        mentions.join(found, on=["person", "page"], how="left")
        .with_columns(
            pl.col("about", "hit").fill_null(False),
            rejected=pl.when((pl.col("reason") == "rejected") | ~pl.col("accepted")).then(True),
        )
        .drop("accepted")
        .sort("person", "page")
    )


def _with_keywords(
    pages: pl.DataFrame, words: Words, page: Ints, mentions: pl.DataFrame, people: pl.DataFrame
) -> pl.DataFrame:
    """Add each page's strongest terms, the names on it aside: ties take their labels from these."""
    names = summing(_rows(mentions, pages, "page"), len(pages)) @ words.name[_rows(mentions, people, "person")]
    keywords = tf_idf_keywords(
        without(summing(page, len(pages)) @ words.text, names + words.listed), words.spellings, _KEYWORDS
    )
    numbered = pages.with_columns(row=pl.int_range(pl.len()))
    return numbered.join(keywords, on="row", how="left", maintain_order="left").drop("row")


def _rows(table: pl.DataFrame, of: pl.DataFrame, key: str) -> Ints:
    """For each row of `table`, the number of the row of `of` with the same key."""
    numbers = of.select(key, row=pl.int_range(pl.len()))
    return table.select(key).join(numbers, on=key, how="left", maintain_order="left")["row"].to_numpy()
