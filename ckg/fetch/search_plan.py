"""What to search for: each name, and then the likeliest pairs with their keywords."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl
from scipy import sparse

from ckg.loaders.pages import page_tables
from ckg.loaders.pages.words import count_words
from ckg.loaders.records import Page, Profile
from ckg.loaders.tables import Edges
from ckg.matrices import links, present, summing, unit
from ckg.text.names import parse

FORMS_A_PAIR = 4
# With these, a query for two names and two keywords is within Brave's 400 characters and 50 words.
_LONGEST_NAME, _MOST_WORDS = 150, 20
_LARGEST_PAGE = 30  # in people
_ROWS_AT_ONCE = 500
_NEIGHBOURS = 20


@dataclass(frozen=True)
class Search:
    names: tuple[str, ...]
    keywords: tuple[str, ...] = ()

    @property
    def query(self) -> str:
        return " ".join([*(f'"{_phrase(name)}"' for name in self.names), *self.keywords])


def is_searchable(name: str) -> bool:
    return 0 < len(_phrase(name)) <= _LONGEST_NAME and len(_phrase(name).split()) <= _MOST_WORDS


def pair_searches(people: Sequence[Profile], pages: Sequence[Page], pairs: int) -> Iterator[Search]:
    """noK, K1, K2 and K1+K2 for the pairs that share the most pages and words.

    The keywords are the two people's top TF-IDF words. They come from the web pages, never from the sheet.
    """
    known = {person.name: " ".join([*person.affiliations, *(text for _, text in person.sections)]) for person in people}
    names = sorted(known)
    found = page_tables([("", page) for page in pages], {name: name for name in names}, known, [])
    if not found.about:
        return
    number = {name: place for place, name in enumerate(names)}
    owner = np.array([number[name] for name, _ in found.about])
    (texts, in_names), spellings = count_words(pl.Series([text for _, text in found.about]), pl.Series(names))
    counts = summing(owner, len(names)) @ present(texts)
    idf = np.log((1 + len(names)) / np.bincount(counts.indices, minlength=counts.shape[1]).clip(1))
    idf[in_names.indices] = 0
    vectors = unit(counts.multiply(idf))
    [mentions] = (table for table in found.tables if isinstance(table, Edges) and table.type == "MENTIONED_ON")
    for a, b in _likeliest(vectors, _shared_pages(mentions.rows, number))[:pairs]:
        ours, theirs = vectors[[a, b]].toarray()
        best = [term for term in np.lexsort((-ours - theirs, -ours * theirs))[:2] if ours[term] + theirs[term]]
        keywords = tuple(spellings.gather(best))
        for form in dict.fromkeys([(), keywords[:1], keywords[1:], keywords]):
            yield Search((names[a], names[b]), form)


def _shared_pages(mentions: pl.DataFrame, number: dict[str, int]) -> sparse.csr_array:
    """A row a person and a column a page, such that a page of n people gives each pair 1 / (n - 1)."""
    shared = mentions.filter(pl.len().over("end").is_between(2, _LARGEST_PAGE))
    page = shared["end"].rank("dense").to_numpy()
    on = links(shared["start"].replace_strict(number).to_numpy(), page, (len(number), len(page) + 1))
    return sparse.csr_array(on.multiply((on.sum(axis=0) - 1).clip(1) ** -0.5))


def _likeliest(vectors: sparse.csr_array, pages: sparse.csr_array) -> list[tuple[int, int]]:
    """The best pairs first, by shared pages plus the cosine of their words."""
    both = sparse.hstack([vectors, pages], format="csr")
    scores: dict[tuple[int, int], float] = {}
    for start in range(0, both.shape[0], _ROWS_AT_ONCE):
        for a, row in enumerate((both[start : start + _ROWS_AT_ONCE] @ both.T).toarray(), start):
            row[a] = 0
            for b in np.argsort(-row, kind="stable")[:_NEIGHBOURS].tolist():
                if row[b] > 0:
                    scores[min(a, b), max(a, b)] = round(row[b], 6)
    return sorted(scores, key=lambda pair: (-scores[pair], pair))


def _phrase(name: str) -> str:
    """Given name first, and without the quotes, colons and marks that search engines take for commands."""
    return " ".join(re.sub(r'["“”!?:<>*+|\\]', " ", parse(name).display).split())
