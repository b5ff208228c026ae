"""Sentence embeddings, blended into rankings."""

from typing import Any

from ckg.api.base import Base, Frame
from ckg.store import Row


class SemanticApi(Base[Frame]):
    def _semantic_experts(self, parameters: dict[str, Any]) -> list[Row]:
        """What experts/rank answers for these parameters, with embeddings blended in."""
        raise NotImplementedError

    def _semantic_similar(self, parameters: dict[str, Any]) -> list[Row]:
        """What similarity/weighted answers for these parameters, with embeddings blended in."""
        raise NotImplementedError
