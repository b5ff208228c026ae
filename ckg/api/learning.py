"""Judgments, and the ranker learned from them."""

from ckg.api.base import Base, Frame
from ckg.store import Row


class LearningApi(Base[Frame]):
    def _rerank_depth(self) -> int:
        """How many of the default ranking's people the learned ranker reorders; 0 if none is in use."""
        return 0

    def _rerank(self, text: str, rows: list[Row]) -> list[Row]:
        """Rows of experts/rank, best first by the learned ranker, with its scores."""
        return rows

    def _stored_qrels(self) -> dict[str, dict[str, float]]:
        """Each topic's judged people, with their mean grade."""
        return {}
