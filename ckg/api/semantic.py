"""Sentence embeddings, blended into rankings."""

from __future__ import annotations

from collections.abc import Sequence
from importlib.util import find_spec
from typing import TYPE_CHECKING

from ckg import progress
from ckg.api.base import Base, Frame
from ckg.errors import CkgError
from ckg.store import Row

if TYPE_CHECKING:
    from ckg.loaders.records import Publication
    from ckg.reviewing.expertise import Cosines
    from ckg.semantic.encoder import Encoder

_EXTRA = ("onnxruntime", "tokenizers", "huggingface_hub")
_SHORTLIST = 100


class SemanticApi(Base[Frame]):
    def _semantic_experts(self, parameters: Row) -> list[Row]:
        """What experts/rank answers for these parameters, with embeddings blended in."""
        [vector] = self._embedded(parameters["among"]).encode([parameters["text"]]).tolist()
        narrowing = {name: parameters[name] for name in ("since", "until", "among")}
        near = self.store.read("semantic/near_documents", vector=vector, **narrowing)
        return self.store.ask("experts/rank", **{**parameters, "near": [list(row.values()) for row in near]})

    def _semantic_similar(self, parameters: Row) -> list[Row]:
        """What similarity/weighted answers for these parameters, with embeddings blended in."""
        person, among, top = parameters["person"], parameters["among"], parameters["top"]
        self._embedded(among)
        if among is not None and person not in among:
            self._embedded([person])
        depth = top + _SHORTLIST
        by_words = self.store.read("similarity/weighted", **{**parameters, "top": depth})
        near = {row["id"] for row in self.store.read("semantic/near_people", person=person, top=depth, among=among)}
        if len(by_words) == depth and (others := sorted(near - {row["id"] for row in by_words})):
            by_words += self.store.read("similarity/weighted", **{**parameters, "top": depth, "among": others})
        candidates = {key: {"id": key, "score": 0, "evidence": []} for key in near}
        candidates |= {row["id"]: {name: row[name] for name in ("id", "score", "evidence")} for row in by_words}
        return self.store.ask("semantic/similar", person=person, top=top, candidates=list(candidates.values()))

    def _semantic_cosines(
        self, among: list[str] | None, submissions: Sequence[Publication], nodes: Sequence[str]
    ) -> Cosines:
        """The submissions' embeddings are made and compared here, and never sent to the server."""
        encoder = self._embedded(among)

        from ckg.semantic import stored

        with progress.step("Embedding the submissions"):
            asked = encoder.encode(". ".join(filter(None, (one.title, one.abstract))) for one in submissions)
        documents = stored.vectors(self.store, nodes, encoder.width)
        return lambda some: documents @ asked[some].T

    def _embedded(self, among: Sequence[str] | None) -> Encoder:
        if not all(map(find_spec, _EXTRA)):
            raise CkgError("--semantic needs the semantic extra. Install it with: pip install 'ckg[semantic]'")

        from ckg.semantic import stored

        return stored.ensure(self.store, among)
