"""How good a ranking is."""

from ckg import progress
from ckg.api.base import File, Frame
from ckg.api.learning import LearningApi
from ckg.errors import CkgError

_MEAN = "all"


class EvaluateRankingApi(LearningApi[Frame]):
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
        from ckg.evaluation import trec

        ranked = trec.read_run(run)
        judged = trec.read_qrels(qrels) if qrels else trec.as_printed(self._stored_qrels())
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
