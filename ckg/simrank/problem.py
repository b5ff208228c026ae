"""A network in the form that SimRank's statements take."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from scipy import sparse

from ckg.errors import CkgError
from ckg.matrices import strongest
from ckg.network.reading import Network

Best = list[dict[str, list[Any]]]  # for each item, `nodes` and their `scores`, best first

_TERMS_A_NODE = 10
_MOST_TERM_PAIRS = 3_000_000
_FEWEST_USERS_KEPT = 10


@dataclass(frozen=True)
class Problem:
    """Nodes and the links between them, numbered from 0. Every node has a link and every link a member.

    Nodes are people and then venues; links are publications and then, if wanted, terms.
    """

    links: list[list[int]]  # of each node
    members: list[list[int]]  # of each link
    first_venue: int
    items: range  # the nodes that are asked about
    is_candidate: list[bool]  # whether a node may be in an answer
    places: list[int]  # of the items in the network, which may have others without any link
    size: int  # the number of the network's items
    decay: float
    top: int
    tolerance: float = 5e-7  # of the exact method

    @classmethod
    def of(
        cls, network: Network, terms: bool, decay: float, top: int, candidates: Collection[str] | None = None
    ) -> Self:
        is_venue = network.of == "venue"
        others = network.people if is_venue else network.links
        nodes = sparse.vstack([others, network.links if is_venue else network.venues], "csr")
        if network.of == "term":
            graph = strongest(nodes.T, _TERMS_A_NODE).T
        else:
            graph = nodes[:, : network.publications]
            if terms:
                graph = sparse.hstack([graph, _term_links(nodes @ network.terms.T)])
        graph = graph.tocsr()
        linked = np.flatnonzero(np.diff(graph.indptr))
        graph = graph[linked][:, np.unique(graph.indices)]
        first_venue = int(np.searchsorted(linked, others.shape[0]))
        items = range(first_venue, len(linked)) if is_venue else range(first_venue)
        if not items:
            raise CkgError("SimRank follows links, and there are no publications here. Add --terms to link by words.")
        places = (linked[items] - is_venue * others.shape[0]).tolist()
        is_candidate = np.zeros(len(linked), bool)
        is_candidate[items] = [candidates is None or network.items[place]["id"] in candidates for place in places]
        links, members = (list(sparse.lil_array(side).rows) for side in (graph, graph.T))
        return cls(links, members, first_venue, items, is_candidate.tolist(), places, len(network.items), decay, top)

    def scores(self, best: Best) -> sparse.csr_array:
        """The lists as a matrix over all the items of the network."""
        places = np.array(self.places)
        rows = np.repeat(places, [len(one["nodes"]) for one in best])
        columns = places[np.array([node for one in best for node in one["nodes"]], int) - self.items.start]
        values = np.array([score for one in best for score in one["scores"]], float)
        return sparse.csr_array((values, (rows, columns)), shape=(self.size, self.size))


def _term_links(uses: sparse.csr_array) -> sparse.csr_array:
    """Each node's strongest terms. A term costs the square of its users, so a large graph keeps fewer."""
    chosen = strongest(uses, _TERMS_A_NODE)
    return strongest(chosen.T, max(_FEWEST_USERS_KEPT, _MOST_TERM_PAIRS // max(chosen.nnz, 1))).T
