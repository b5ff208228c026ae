"""The part of the graph that a question is about: documents, and the people, venues and terms on them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from ckg import matrices, progress
from ckg.errors import CkgError
from ckg.matrices import strongest
from ckg.network.selection import Selection
from ckg.network.weights import with_idf
from ckg.store import Row, Store

_KEY_TERMS = 6


@dataclass(frozen=True)
class Network:
    """Every matrix has a column for each document, and its rows in the order of their ids."""

    of: str
    items: list[Row]  # what is asked about: id, name and node
    links: sparse.csr_array  # of the items
    people: sparse.csr_array  # items or not
    venues: sparse.csr_array
    terms: sparse.csr_array  # a document's column has length 1
    venue_names: list[str]
    titles: list[str]
    publications: int  # they are the first documents

    @cached_property
    def key_terms(self) -> sparse.csr_array:
        """Each document linked to its few strongest terms, like keywords."""
        links = strongest(self.terms.T, _KEY_TERMS).sign().T.tocsr()
        return links[np.diff(links.indptr) > 0]


def read_network(store: Store, selection: Selection, texts: bool = True) -> Network:
    with progress.step("Reading the links"):
        documents = _documents(store, selection, texts)
        kinds = {
            "person": _linked([document["people"] for document in documents]),
            "venue": _linked([[document["venue"]] if document["venue"] else [] for document in documents]),
            "term": _terms(documents) if texts else _linked([[]] * len(documents)),
        }
        if selection.of == "post":
            kinds["post"] = _linked([[document["id"]] for document in documents])
        ids, links = kinds[selection.of]
        wanted = ids if selection.items is None else sorted({*selection.items} & {*ids})
        found = {item["id"]: item for item in store.read("network/items", of=selection.of, ids=wanted)}
    rows = [row for row, key in enumerate(ids) if key in found]
    if not rows:
        raise CkgError(selection.why_empty())
    return Network(
        of=selection.of,
        items=[found[ids[row]] for row in rows],
        links=links[rows],
        people=kinds["person"][1],
        venues=kinds["venue"][1],
        terms=kinds["term"][1],
        venue_names=kinds["venue"][0],
        titles=[document["title"] or (document["text"] or "")[:500] for document in documents],
        publications=sum(document["publication"] for document in documents),
    )


def _documents(store: Store, selection: Selection, texts: bool) -> list[Row]:
    period = {"since": selection.since, "until": selection.until}
    if selection.of == "post":
        return store.read("network/posts", among=selection.items, **period)
    people = selection.items if selection.of == "person" else selection.people
    venues = selection.items if selection.of == "venue" else None
    return store.read("network/documents", people=people, venues=venues, texts=texts, **period)


def _linked(ids_of_documents: Sequence[Sequence[str]]) -> tuple[list[str], sparse.csr_array]:
    named = [key for keys in ids_of_documents for key in keys]
    row_of = {key: row for row, key in enumerate(sorted(set(named)))}
    rows = np.array([row_of[key] for key in named], np.int32)
    columns = np.repeat(np.arange(len(ids_of_documents), dtype=np.int32), list(map(len, ids_of_documents)))
    return list(row_of), matrices.links(rows, columns, (len(row_of), len(ids_of_documents))).astype(float)


def _terms(documents: Sequence[Row]) -> tuple[list[str], sparse.csr_array]:
    """The terms of two documents or more. One in a title counts double."""
    from ckg.text.terms import count_terms

    terms = count_terms([document[part] for part in ("title", "text") for document in documents])
    present = terms.counts.sign()
    weights = with_idf(2 * present[: len(documents)] + present[len(documents) :]).T.tocsr()
    shared = np.flatnonzero(np.diff(weights.indptr))
    return [terms.stems[row] for row in shared], weights[shared]
