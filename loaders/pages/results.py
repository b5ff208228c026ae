"""Page records, combined into results: one row for each query, URL and name searched for."""

import re
from collections.abc import Sequence

import polars as pl

from ckg.loaders import urls
from ckg.loaders.records import Page
from ckg.loaders.tables import string_lists

_PHRASE = re.compile(r'["“]([^"“”]+)["”]')
_TEXTS = ("query", "url", "title", "snippet", "text")


def searched_names(pages: Sequence[Page]) -> list[str]:
    """Everyone who was searched for, sorted."""
    return sorted({name for names in _names_of(pages) for name in names})


def result_rows(pages: Sequence[tuple[str, Page]]) -> pl.DataFrame:
    """A row a record, with its `source`, `names`, and the `layers` and `address` of its URL.

    `page` is the canonical URL. Of several for one address, https is preferred.
    """
    records = [page for _, page in pages]
    rows = pl.DataFrame(
        {field: [getattr(page, field) or None for page in records] for field in _TEXTS},
        schema=dict.fromkeys(_TEXTS, pl.String),
    ).with_columns(
        source=pl.Series([source for source, _ in pages], dtype=pl.String),
        rank=pl.Series([page.rank for page in records], dtype=pl.Int64),
        names=string_lists(_names_of(records)),
    )
    loaded = rows["url"].drop_nulls().unique().to_list()
    found = [(url, page) for url in loaded if (page := urls.canonical(url))]
    addresses = pl.DataFrame(
        {
            "url": [url for url, _ in found],
            "shown": [urls.without_credentials(url) for url, _ in found],
            "page": [page for _, page in found],
        },
        schema=dict.fromkeys(("url", "shown", "page"), pl.String),
    ).with_columns(layers=string_lists([urls.layers(page) for _, page in found]))
    addresses = addresses.with_columns(address=pl.col("layers").list.last())
    addresses = addresses.with_columns(pl.col("page").max().over("address"))
    return rows.join(addresses, on="url").drop("url").rename({"shown": "url"})


def distinct_text(*columns: str) -> pl.Expr:
    """In an aggregation: each distinct value of these columns, a line each, whatever the order of rows."""
    values = [pl.col(column).drop_nulls().unique().sort().str.join("\n") for column in columns]
    return pl.concat_str(values, separator="\n").str.strip_chars()


def _names_of(pages: Sequence[Page]) -> list[tuple[str, ...]]:
    """A record without names, such as one that only adds a page's text, takes those of its query's others."""
    stated: dict[str, set[str]] = {}
    for page in pages:
        stated.setdefault(page.query, set()).update(page.names)
    implied = {query: tuple(sorted(names)) or _names_in(query) for query, names in stated.items()}
    return [page.names or implied[page.query] for page in pages]


def _names_in(query: str) -> tuple[str, ...]:
    """The query itself or, as in `"Ada Byron" "Mary Somerville" engines`, the names it quotes."""
    phrases = [phrase for phrase in _PHRASE.findall(query) if phrase.strip()]
    names = [phrase for phrase in phrases if not phrase.islower()] or phrases[:1] or [query]
    return tuple(" ".join(name.split()) for name in names if name.strip())
