"""Who uses which terms, in which entity of their profile."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import sparse

from ckg.loaders.counts import coarse_idf, entries, tokens
from ckg.loaders.tables import Edges, Nodes
from ckg.matrices import Flags, in_blocks, links, only_rows, present, strongest
from ckg.text.terms import Lot, combined, count_in_lots

TERMS_A_SECTION = 100
PUBLICATIONS = "publications"
Counts = dict[str, sparse.csr_array]  # for each entity, person × term


@dataclass(frozen=True)
class Usage:
    people: int
    terms: pl.DataFrame  # id, name
    users: NDArray[np.intp]  # for each term, the people who use it, before the cut


def count_words(publications: pl.DataFrame) -> list[Lot]:
    """The part of `count_by_person` that does not need to know who is who."""
    return count_in_lots(publications["title"]) + count_in_lots(publications["text"])


def count_by_person(
    people: int, papers: int, words: list[Lot], authors: pl.DataFrame, texts: Sequence[pl.DataFrame]
) -> tuple[pl.DataFrame, pl.DataFrame, Counts]:
    """The spellings, the terms and their counts.

    A paper counts once for a term in it and twice for one in its title; other texts count every use.
    """
    other = pl.concat([rows.select("person", "entity", "text") for rows in texts]).with_row_index()
    found = combined(words + count_in_lots(other["text"]))
    words.clear()  # the caller holds the list until the counting ends
    terms = pl.DataFrame({"id": found.stems, "name": found.names}, {"id": pl.String, "name": pl.String})
    return found.spellings, terms, _by_entity(people, papers, found.counts, authors, other)


def count_usage(people: int, terms: pl.DataFrame, counts: Counts) -> Usage:
    users = np.zeros(len(terms), np.intp)
    # Unlike np.bincount, this makes no wider copy of the entries.
    np.add.at(users, total(list(counts.values()), people, len(terms)).indices, 1)
    return Usage(people, terms, users)


def strongest_terms(usage: Usage, counts: Counts, chosen: Flags) -> Counts:
    """The chosen people's heaviest terms. Of equals, the first in the alphabet stays."""
    idf = coarse_idf(usage.users, usage.people)

    def cut(some: sparse.csr_array) -> sparse.csr_array:
        return strongest(some, TERMS_A_SECTION, some.data * idf[some.indices])

    return {
        entity: sparse.vstack(in_blocks(cut, only_rows(matrix, chosen)), "csr") for entity, matrix in counts.items()
    }


def _by_entity(
    people: int, papers: int, by_text: sparse.csr_array, authors: pl.DataFrame, other: pl.DataFrame
) -> Counts:
    """Person × term counts, from those of the titles, the abstracts and the other texts."""
    counts: Counts = {}
    if papers:
        titles = present(by_text[:papers])
        in_papers = present(titles + by_text[papers : 2 * papers]) + titles
        counts[PUBLICATIONS] = links(authors["person"], authors["work"], (people, papers)) @ in_papers
    rest = by_text[2 * papers :]
    for (entity,), rows in other.group_by("entity"):
        used = links(rows["person"], rows["index"], (people, len(other))) @ rest
        counts[entity] = counts[entity] + used if entity in counts else used
    for matrix in counts.values():
        matrix.sort_indices()
    return {entity: counts[entity] for entity in sorted(counts) if counts[entity].nnz}


def total(matrices: Sequence[sparse.csr_array], rows: int, columns: int) -> sparse.csr_array:
    return sum(matrices[1:], matrices[0]) if matrices else sparse.csr_array((rows, columns), dtype=np.int32)


def term_nodes(usage: Usage) -> Nodes:
    return Nodes(
        ("Term",), usage.terms.with_columns(people=usage.users, token=tokens("t", usage.terms["id"].to_list()))
    )


def uses_edges(usage: Usage, kept: Counts) -> Edges:
    summed = total(list(kept.values()), usage.people, len(usage.terms))
    by_entity = {
        # The sum has an entry wherever one entity does, so adding its pattern lines the two up.
        f"in_{entity}": pl.Series(counts.data if counts is summed else (counts + present(summed)).data - 1).replace(
            0, None
        )
        for entity, counts in kept.items()
    }
    return Edges("USES", "Person", "Term", entries(summed, "count").with_columns(**by_entity))
