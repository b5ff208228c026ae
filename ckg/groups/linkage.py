"""A network as ReCoM and LinkClus see it: several kinds of object, and the links between each two kinds."""

from dataclasses import dataclass
from itertools import permutations
from typing import Self

from scipy import sparse

from ckg.matrices import strongest, unit
from ckg.network.reading import Network
from ckg.network.weights import tf_idf

_STRONGEST = 30


@dataclass(frozen=True)
class Linkage:
    of: str
    links: dict[str, dict[str, sparse.csr_array]]  # from each kind to others; the items' kind is the last

    @classmethod
    def among_kinds(cls, network: Network, terms: bool) -> Self:
        if network.of == "post":
            return cls("post", {"term": {"post": network.key_terms}, "post": {"term": network.key_terms.T.tocsr()}})
        given = {"person": network.people, "venue": network.venues} | ({"term": network.key_terms} if terms else {})
        on_documents = {kind: links for kind, links in given.items() if links.nnz and kind != network.of}
        on_documents[network.of] = strongest(network.links, _STRONGEST) if network.of == "term" else network.links
        links = {"document": {kind: rows.T.tocsr() for kind, rows in on_documents.items()}}
        links |= {kind: {"document": rows} for kind, rows in on_documents.items()}
        # A publication links too few to shape a tree, so the kinds are also linked to each other directly.
        for one, other in permutations(on_documents, 2):
            links[one][other] = strongest(tf_idf(on_documents[one] @ on_documents[other].T), _STRONGEST)
        return cls(network.of, links)

    def features(self, kind: str) -> sparse.csr_array:
        """Each object's strongest links, to all kinds side by side."""
        blocks = [
            tf_idf(rows) if "document" in (kind, other) or self.of == "post" else rows
            for other, rows in self.links[kind].items()
        ]
        return unit(strongest(sparse.hstack(blocks, "csr"), _STRONGEST))
