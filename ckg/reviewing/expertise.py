"""How well each person's documents fit each submission.

A document's score is the TF-IDF cosine with the submission, after the submission is widened by its nearest
documents. A person's score is a weighted mean of their best documents' scores.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from ckg.loaders.records import Publication
from ckg.matrices import links, unit, with_values
from ckg.store import Row
from ckg.text.terms import count_terms

Scores = NDArray[np.float32]
Numbers = NDArray[np.intp]
Cosines = Callable[[slice], Scores]  # of the voting documents' embeddings (rows) with some submissions'

_NEAREST = 40
_WIDENING = 2.0
_FEWEST, _MOST = 2, 20  # documents in a person's mean
_EMBEDDING_SHARE = 1 / 3
_AT_ONCE = 64
_SHOWN = 3


@dataclass(frozen=True)
class Fit:
    """One submission's scores."""

    documents: Scores
    people: Scores


class Expertise:
    def __init__(
        self,
        submissions: Sequence[Publication],
        documents: Sequence[Row],
        reviewers: Sequence[str],
        votes: Callable[[Row], bool],
    ) -> None:
        """All documents shape the scores, so that no score depends on the pool. Only the pool's may vote."""
        numbers = {person: number for number, person in enumerate(reviewers)}
        rows = [row for row, document in enumerate(documents) for _ in document["people"]]
        people = [numbers.setdefault(person, len(numbers)) for one in documents for person in one["people"]]
        self._writers = links(rows, people, (len(documents), len(numbers)))
        pooled = self._writers[:, : len(reviewers)]
        voting = np.flatnonzero(np.diff(pooled.indptr) * np.array([votes(one) for one in documents], bool))
        self.voting = [documents[row] for row in voting.tolist()]
        self._own = pooled[voting].T.tocsr()
        self._by_output = _by_output(self._own)

        texts = [f"{one['title'] or ''}\n{one['text'] or ''}" for one in documents]
        texts += ["\n".join([one.title, one.abstract or "", *one.keywords]) for one in submissions]
        vectors = _unit_vectors(count_terms(texts).counts, len(documents))
        self._vectors = vectors[voting]
        self._asked = self._widened(vectors[len(documents) :], vectors[: len(documents)])

    def fits(self, cosines: Cosines | None) -> Iterator[Fit]:
        for some in _batches(self._asked):
            scores = _products(self._vectors, self._asked[some])
            if cosines:
                scores += _EMBEDDING_SHARE * (np.maximum(cosines(some), 0) - scores)
            # Embeddings give every document some score, so there the best few must count for more.
            yield from map(Fit, scores.T, self._means(scores, decay=1 if cosines else 0.5).T.copy())

    def evidence(self, fit: Fit, reviewer: int) -> list[str]:
        own = self._own.indices[self._own.indptr[reviewer] : self._own.indptr[reviewer + 1]]
        best = own[np.argsort(-fit.documents[own], kind="stable")[:_SHOWN]]
        return [self.voting[row]["label"] for row in best if fit.documents[row] > 0]

    def _widened(self, asked: sparse.csr_array, documents: sparse.csr_array) -> sparse.csr_array:
        weights = [
            self._feedback(cosines)
            for some in _batches(asked)
            for cosines in _products(documents, asked[some]).T.copy()
        ]
        return ((asked + _WIDENING * sparse.vstack(weights) @ documents) / (1 + _WIDENING)).astype(np.float32)

    def _feedback(self, cosines: Scores) -> sparse.csr_array:
        """Weights of the nearest documents. One person's papers share a vote; weak matches stay weak."""
        nearest = highest(cosines, _NEAREST)
        writers = self._writers[nearest]
        _, person, papers = np.unique(writers.indices, return_inverse=True, return_counts=True)
        weights = cosines[nearest] * np.diff(writers.indptr) / with_values(writers, papers[person]).sum(axis=1)
        shares = weights / max(1, weights.sum())
        return sparse.csr_array((shares, nearest, [0, len(nearest)]), shape=(1, len(cosines)))

    def _means(self, scores: Scores, decay: float) -> Scores:
        """Each person's best scores, weighted by rank ** -decay. A lone document is averaged with a zero."""
        weights = np.arange(1, _MOST + 1, dtype=np.float32) ** np.float32(-decay)
        means = np.zeros((self._own.shape[0], scores.shape[1]), np.float32)
        for people, own in self._by_output:
            count = min(own.shape[1], _MOST)
            best = np.sort(scores[own], axis=1)[:, : -count - 1 : -1] if count > 1 else scores[own]
            means[people] = np.einsum("pds,d->ps", best, weights[:count] / weights[: max(count, _FEWEST)].sum())
        return means


def highest(scores: Scores, count: int) -> Numbers:
    """The places of the highest scores, best first. Of equals, the earlier comes first."""
    cut = np.partition(scores, -count)[-count] if count < len(scores) else 0
    places = np.flatnonzero(scores >= cut)
    return places[np.argsort(-scores[places], kind="stable")[:count]]


def _products(documents: sparse.csr_array, asked: sparse.csr_array) -> Scores:
    """A row for each document, and a column for each submission."""
    return np.asarray(documents @ asked.T.toarray(order="C"))


def _batches(rows: sparse.csr_array) -> Iterator[slice]:
    return (slice(start, start + _AT_ONCE) for start in range(0, rows.shape[0], _AT_ONCE))


def _by_output(own: sparse.csr_array) -> list[tuple[Numbers, Numbers]]:
    """People with equally many documents, and a row of those documents for each."""
    sizes = np.diff(own.indptr)
    groups = [(np.flatnonzero(sizes == size), np.arange(size)) for size in np.unique(sizes[sizes > 0])]
    return [(people, own.indices[own.indptr[people, None] + offsets]) for people, offsets in groups]


def _unit_vectors(counts: sparse.csr_array, documents: int) -> sparse.csr_array:
    """The idf is of the first rows alone, so that no submission's scores depend on another submission."""
    frequencies = np.bincount(counts.indices[: counts.indptr[documents]], minlength=counts.shape[1])
    idf = 1 + np.log((1 + documents) / (1 + frequencies))
    weights = with_values(counts, (1 + np.log(counts.data)) * idf[counts.indices])
    return unit(weights).astype(np.float32)
