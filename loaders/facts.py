"""Records to facts: who is who, who wrote what, and in which words. Tables are counted from facts alone."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import polars as pl

from ckg.loaders import identity
from ckg.loaders.documents import post_nodes, publication_nodes, section_rows
from ckg.loaders.gathering import Gathered
from ckg.loaders.mentions import mention_rows
from ckg.loaders.people import named_people
from ckg.loaders.tables import Nodes, Table
from ckg.loaders.terms import Counts, count_by_person, count_words
from ckg.loaders.web import web_tables


@dataclass(frozen=True)
class Facts:
    """A column `person` or `work` holds row numbers in `people` or `works`."""

    works: pl.DataFrame  # id, venue (as printed)
    people: pl.DataFrame  # sorted by id
    input_ids: pl.DataFrame  # person, id: every id on any of their mentions
    authors: pl.DataFrame
    profiles: pl.DataFrame
    sections: pl.DataFrame
    spellings: pl.DataFrame  # stem, word, uses
    terms: pl.DataFrame  # id, name: the sorted stems, and their commonest spellings
    counts: Counts


@dataclass(frozen=True)
class Documents:
    """The tables that come straight from records."""

    publications: Nodes  # a row for each of the facts' works
    posts: Nodes
    web: list[Table]


def understand(found: Gathered) -> tuple[Facts, Documents]:
    # Matching names is Python, while counting words is polars and SciPy: each pair of steps fills two cores.
    with ThreadPoolExecutor(1) as beside:
        publications = publication_nodes(found.works)
        words = beside.submit(count_words, publications.rows)
        resolution = identity.resolve(found.works, found.profiles, found.decisions)
        people = resolution.people
        authors, profiles = mention_rows(found.works, found.profiles, resolution)
        sections = section_rows(found.profiles, profiles, people)
        web, pages = web_tables(found.pages, found.decisions, publications, authors, profiles, sections, people)
        counting = beside.submit(
            lambda: count_by_person(len(people), len(found.works), words.result(), authors, [sections, pages])
        )
        facts = Facts(
            publications.rows.select("id", "venue"),
            named_people(people),
            pl.DataFrame(resolution.input_ids, {"person": pl.UInt32, "id": pl.String}, orient="col"),
            authors,
            profiles,
            sections,
            *counting.result(),
        )
    return facts, Documents(publications, post_nodes(found.posts), web)
