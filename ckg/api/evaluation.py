"""Scoring rankings, groups, networks and summaries against the truth."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeAlias

from ckg import progress
from ckg.api.base import Base, File, Frame
from ckg.errors import CkgError
from ckg.learning import judgments
from ckg.web import ties

if TYPE_CHECKING:
    import pandas as pd

    from ckg.evaluation.summaries import Given

    Grouping: TypeAlias = File | pd.DataFrame | Mapping[Any, Any]

_MEAN = "all"


class EvaluationApi(Base[Frame]):
    def evaluate_ranking(
        self,
        run: File,
        qrels: File | None = None,
        *,
        per_topic: bool = False,
        relevant_from: float | None = None,
        judged_only: bool = False,
    ) -> Frame:
        """Score a TREC run against TREC qrels, or against the stored judgments.

        Grades from `relevant_from` up are relevant: 1 in a file, 2 for stored judgments that go above 1.
        Columns: measure, value; with `per_topic` also topic, which is `all` for the means.
        """
        from ckg.files import trec

        ranked = trec.read_run(run)
        judged = trec.read_qrels(qrels) if qrels else trec.as_printed(judgments.qrels(self.store))
        if not judged:
            raise CkgError("There are no stored judgments. Name a QRELS file, or make some with `ckg judge`.")
        if missing := sorted(judged.keys() - ranked.keys()):
            progress.note(f"{len(missing):,} judged topics, such as {missing[0]}, are not in the run and score 0.")
        topics = [
            {
                "id": topic,
                "grades": list(grades.values()),
                "run": [[one, score, grades.get(one)] for one, score in ranked.get(topic, {}).items()],
            }
            for topic, grades in judged.items()
        ]
        is_graded = not qrels and any(grade > 1 for grades in judged.values() for grade in grades.values())
        lowest = (2 if is_graded else 1) if relevant_from is None else relevant_from
        rows = self.store.ask("evaluate/ranking", topics=topics, relevant_from=lowest, judged_only=judged_only)
        if per_topic:
            return self._table(("topic", "measure", "value"), ({**row, "topic": row["topic"] or _MEAN} for row in rows))
        return self._table(("measure", "value"), (row for row in rows if row["topic"] is None))

    def evaluate_groups(self, found: Grouping, truth: Grouping) -> Frame:
        """B-cubed and pairwise precision, recall and F, pair accuracy and NMI. Columns: measure, value.

        Give two files or DataFrames with an item and its group in each row, or two mappings from an item
        to its group. An item may have several groups or labels; only items on both sides are scored.
        """
        from ckg.evaluation.groups import score

        return self._measures(score(self.store, found, truth))

    def evaluate_network(
        self, found: File | pd.DataFrame | None = None, truth: File | pd.DataFrame | None = None
    ) -> Frame:
        """Graph Jaccard, precision, recall, F and average precision. Columns: measure, value.

        Both are edge lists, with ids or names under a and b. `found` defaults to the combined ties,
        and `truth` to the graph's co-authors among the same people.
        """
        from ckg.evaluation.network import score

        if found is not None:
            return self._table(("measure", "value"), score(self.store, found, truth))
        with self._answering():
            ties.ensure(self.store, "combined")
            rows = self.store.read("ties/list", method="combined", person=None, among=None, least=0, top=None)
            return self._table(("measure", "value"), score(self.store, rows, truth))

    def evaluate_summaries(self, found: Given, truth: Given) -> Frame:
        """ROUGE-1 and ROUGE-2 of summaries against references. Columns: measure, value.

        Each is a table with the columns topic and summary, a text file, or a mapping from topics to texts.
        """
        from ckg.evaluation.summaries import score

        return self._measures(score(found, truth))
