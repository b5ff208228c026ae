"""A network as ReCoM and LinkClus see it: documents in the middle, and every other kind linked to them."""

from dataclasses import dataclass
from typing import Self

from scipy import sparse

from ckg.network.matrices import strongest, tf_idf
from ckg.network.reading import Network

_FEATURES = 30


@dataclass(frozen=True)
class Star:
    of: str
    hub: str
    spokes: dict[str, sparse.csr_array]  # a column a document

    @classmethod
    def around_documents(cls, network: Network, terms: bool) -> Self:
        if network.of == "post":
            return cls("post", "post", {"term": network.key_terms})
        spokes = {"person": network.people, "venue": network.venues}
        if terms:
            spokes["term"] = network.key_terms
        spokes = {kind: links for kind, links in spokes.items() if links.nnz}
        spokes[network.of] = (
            strongest(network.links, _FEATURES).sign() if network.of == "term" else network.links
        )
        return cls(network.of, "document", spokes)

    @property
    def kinds(self) -> list[str]:
        """In the order of a round, which ends with the items."""
        return sorted([self.hub, *self.spokes], key=lambda kind: kind == self.of)

    def around(self, kind: str) -> list[tuple[str, sparse.csr_array]]:
        """The kinds that this one is linked to, and the links, a row for each of this kind."""
        if kind == self.hub:
            return [(other, links.T.tocsr()) for other, links in self.spokes.items()]
        return [(self.hub, self.spokes[kind])]

    def co_links(self, kind: str) -> sparse.csr_array:
        """Each one's strongest links: its own and, through the documents, those to the other kinds."""
        blocks = [links for _, links in self.around(kind)]
        if kind != self.hub:
            blocks += [self.spokes[kind] @ links.T for other, links in self.spokes.items() if other != kind]
        return strongest(tf_idf(sparse.hstack(blocks, "csr")), _FEATURES)
