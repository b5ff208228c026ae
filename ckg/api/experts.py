"""Who knows about a topic."""

from collections.abc import Mapping

from ckg import progress, scope
from ckg.api.base import Base, File, Frame, Ids, When
from ckg.errors import UsageError
from ckg.learning import DEPTH
from ckg.search import topics as topic_files
from ckg.semantic import blending
from ckg.store import Row
from ckg.table import numbered


class ExpertsApi(Base[Frame]):
    def experts(
        self,
        text: str | None = None,
        *,
        topics: File | Mapping[str, str] | None = None,
        top: int = 10,
        since: When | None = None,
        until: When | None = None,
        org: str | None = None,
        among: Ids | None = None,
        semantic: bool = False,
    ) -> Frame:
        """The people whose documents best match a text, or each of many `topics` (id to text, or a file of them).

        Columns: topic, rank, id, name, score, evidence (their best documents).
        """
        if (text is None) == (topics is None):
            raise UsageError('Give a text, such as `ckg experts "protein folding"`, or --topics FILE, but not both.')
        scope.require_positive(top=top)
        period = scope.period(since, until)
        asked = {str(text): str(text)} if topics is None else topic_files.read(topics)
        rows: list[Row] = []
        with self._answering(), progress.step("Finding experts", len(asked)) as advance:
            narrowing = {**period, "among": scope.pool(self.store, among, org)}
            depth = 0 if semantic else self._rerank_depth()
            for topic, words in asked.items():
                parameters = {"text": words, "top": max(top, depth), "near": None, **narrowing}
                found = (
                    blending.experts(self.store, parameters)
                    if semantic
                    else self.store.ask("experts/rank", **parameters)
                )
                rows += numbered((self._rerank(words, found) if depth else found)[:top], topic=topic)
                if not found:
                    wider = ", or fewer filters" if any(value is not None for value in narrowing.values()) else ""
                    progress.note(f"Nobody's documents match {words[:80]!r}. Try other words{wider}.")
                advance(1)
        return self._table(("topic", "rank", "id", "name", "score", "evidence"), rows)

    def _rerank_depth(self) -> int:
        """How many of the default ranking's people the learned ranker reorders; 0 if none is in use."""
        if not self.store.read("learning/ranker"):
            return 0
        progress.note("Ranking by what was learned from the judgments; `ckg learn --forget` ends that.")
        return DEPTH

    def _rerank(self, text: str, rows: list[Row]) -> list[Row]:
        """Rows of experts/rank, best first by the learned ranker, with its scores."""
        from ckg.learning.ranker import rerank

        return rerank(self.store, text, rows)
