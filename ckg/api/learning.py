"""The ranker learned from judgments, and trials of the ways to choose them."""

from collections.abc import Sequence
from pathlib import Path

from ckg import progress, scope
from ckg.api.base import Base, File, Frame
from ckg.errors import UsageError
from ckg.learning import STRATEGIES, judgments
from ckg.store import marker


class LearningApi(Base[Frame]):
    def learn(self, *, forget: bool = False) -> Frame:
        """Train a ranker on the judgments. `experts` uses it only if it beats the default on unseen topics.

        `forget` drops the ranker instead. Columns: measure, value.
        """
        from ckg.learning.ranker import learn

        if forget:
            if marker.find(self.store):
                self.store.write("learning/forget_ranker")
            progress.note("`experts` ranks by the default. The judgments stay.")
            return self._measures({"in_use": 0})
        with self._answering():
            learned = learn(self.store, list(judgments.stored(self.store).values()))
        progress.note(
            "The learned ranker beats the default on unseen topics, so `experts` now uses it."
            if learned.in_use
            else "The learned ranker does not beat the default on unseen topics, so it is not used."
        )
        measures = {
            "topics": learned.topics,
            "judgments": learned.judgments,
            "default nDCG@10": learned.default_ndcg,
            "learned nDCG@10": learned.learned_ndcg,
            "topics_better": learned.better,
            "topics_worse": learned.worse,
            "in_use": int(learned.in_use),
        }
        return self._measures(measures)

    def learn_simulate(
        self,
        *train: File,
        test: File,
        strategies: Sequence[str] = STRATEGIES,
        seeds: int = 5,
        labels: int = 4000,
        plot: File | None = None,
    ) -> Frame:
        """Replay the strategies on SVMlight files, up to `labels` labels each. It needs no server.

        Columns: strategy, labels, ndcg10, spread (the standard deviation over the seeds).
        """
        from ckg import plots
        from ckg.learning import svmlight
        from ckg.learning.plot import draw
        from ckg.learning.simulation import ALL, simulate

        if not train:
            raise UsageError("Give at least one file to train on.")
        scope.require_positive(seeds=seeds, labels=labels)
        named = dict.fromkeys(scope.one_of("--strategy", name, (*STRATEGIES, ALL)) for name in strategies)
        replayed = [name for name in named if name != ALL]
        plots.check_target(plot)
        with progress.step("Reading"):
            examples = svmlight.read([Path(file) for file in train], Path(test))
        rows = simulate(*examples, replayed, seeds, labels)
        if plot:
            draw(rows, plot)
        return self._table(("strategy", "labels", "ndcg10", "spread"), rows)
