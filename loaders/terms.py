"""Who uses which terms, in which entity of their profile."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import sparse

from ckg.loaders.counts import coarse_idf, entries, tokens
from ckg.loaders.tables import Edges, Nodes, Table
from ckg.matrices import in_blocks, links, present, strongest
from ckg.text.terms import Lot, combined, count_in_lots

TERMS_A_SECTION = 100
PUBLICATIONS = "publications"


@dataclass(frozen=True)
class Usage:
    people: int
    stems: list[str]
    names: list[str]
    tokens: pl.Series
    users: NDArray[np.intp]  # for each term, the people who use it, before the cut
    occurrences: dict[str, NDArray[np.int64]]  # for each entity and term, the count over everyone
    strongest: dict[str, sparse.csr_array]  # for each entity, person × term counts after the cut


def count_words(publications: pl.DataFrame) -> list[Lot]:
    """The part of `count_usage` that does not need to know who is who."""
    return count_in_lots(publications["title"]) + count_in_lots(publications["text"])


def count_usage(
    people: int, papers: int, words: list[Lot], authors: pl.DataFrame, texts: Sequence[pl.DataFrame]
) -> Usage:
    """A paper counts once for a term in it and twice for one in its title; other texts count every use."""
    other = pl.concat([rows.select("person", "entity", "text") for rows in texts]).with_row_index()
    terms = combined(words + count_in_lots(other["text"]))
    words.clear()  # the caller holds the list until the counting ends
    stems, names = terms.stems, terms.names
    counts = _by_entity(people, papers, terms.counts, authors, other)
    del terms
    size = len(stems)
    users = np.bincount(total(list(counts.values()), people, size).indices, minlength=size)
    idf = coarse_idf(users, people)

    def cut(some: sparse.csr_array) -> sparse.csr_array:
        """Each row's heaviest terms. Of equals, the first in the alphabet stays."""
        return strongest(some, TERMS_A_SECTION, some.data * idf[some.indices])

    return Usage(
        people,
        stems,
        names,
        tokens("t", stems),
        users,
        {entity: matrix.sum(axis=0) for entity, matrix in counts.items()},
        {entity: sparse.vstack(in_blocks(cut, matrix), format="csr") for entity, matrix in counts.items()},
    )


def _by_entity(
    people: int, papers: int, by_text: sparse.csr_array, authors: pl.DataFrame, other: pl.DataFrame
) -> dict[str, sparse.csr_array]:
    """Person × term counts, from those of the titles, the abstracts and the other texts."""
    counts: dict[str, sparse.csr_array] = {}
    if papers:
        titles = present(by_text[:papers])
        in_papers = present(titles + by_text[papers : 2 * papers]) + titles
        counts[PUBLICATIONS] = links(authors["person"], authors["work"], (people, papers)) @ in_papers
    rest = by_text[2 * papers :]
    for (entity,), rows in other.group_by("entity"):
        used = links(rows["person"], rows["index"], (people, len(other))) @ rest
        counts[entity] = counts[entity] + used if entity in counts else used
    return {entity: counts[entity] for entity in sorted(counts) if counts[entity].nnz}


def total(matrices: Sequence[sparse.csr_array], rows: int, columns: int) -> sparse.csr_array:
    return sum(matrices[1:], matrices[0]) if matrices else sparse.csr_array((rows, columns), dtype=np.int32)


def term_tables(usage: Usage) -> list[Table]:
    nodes = pl.DataFrame({"id": usage.stems, "name": usage.names}, {"id": pl.String, "name": pl.String})
    nodes = nodes.with_columns(people=usage.users, token=usage.tokens)
    summed = total(list(usage.strongest.values()), usage.people, len(usage.stems))
    by_entity = {
        # The sum has an entry wherever one entity does, so adding its pattern lines the two up.
        f"in_{entity}": pl.Series(counts.data if counts is summed else (counts + present(summed)).data - 1).replace(
            0, None
        )
        for entity, counts in usage.strongest.items()
    }
    uses = entries(summed, "count").with_columns(**by_entity)
    return [Nodes(("Term",), nodes), Edges("USES", "Person", "Term", uses)]
