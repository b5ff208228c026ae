"""Learning a ranker for experts from the judgments, testing it on unseen topics, and applying it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ckg import progress
from ckg.errors import CkgError
from ckg.learning import DEPTH
from ckg.learning.examples import Examples, dcg, discounts
from ckg.learning.features import FEATURES, default_ranking, features
from ckg.learning.judgments import Topic
from ckg.learning.regression import Ranker, fit
from ckg.matrices import Floats
from ckg.store import Row, Store

FEWEST_TOPICS = 3
_MOST_FOLDS = 50  # up to this many topics, one is left out at a time


@dataclass(frozen=True)
class Learned:
    ranker: Ranker
    topics: int
    judgments: int
    default_ndcg: float
    learned_ndcg: float
    better: int  # topics
    worse: int

    @property
    def in_use(self) -> bool:
        return self.learned_ndcg > self.default_ndcg


def learn(store: Store, topics: Sequence[Topic]) -> Learned:
    """Fit a ranker to all the judgments and store it, to be used only if it wins on unseen topics."""
    usable, examples = _examples(store, topics)
    known = ~np.isnan(examples.grades)
    unseen = np.zeros(len(known))
    for fold in range(min(len(usable), _MOST_FOLDS)):
        held_out = examples.queries % _MOST_FOLDS == fold
        unseen[held_out] = fit(examples[known & ~held_out]).scores(examples.features[held_out])
    # As in `evaluate ranking`: the unjudged gain nothing, and the ideal has everyone who was judged.
    gains, ideal = np.nan_to_num(examples.grades), np.array([_ideal(topic) for topic in usable])
    default = dcg(examples.queries, gains, -np.arange(len(gains), dtype=float)) / ideal
    found = dcg(examples.queries, gains, unseen) / ideal
    learned = Learned(
        fit(examples[known]),
        topics=len(usable),
        judgments=sum(len(topic.grades) for topic in usable),
        default_ndcg=float(default.mean()),
        learned_ndcg=float(found.mean()),
        better=int((found > default).sum()),
        worse=int((found < default).sum()),
    )
    saved = vars(learned) | vars(learned.ranker) | {"weights": learned.ranker.weights.tolist()}
    del saved["ranker"]
    store.write("learning/save_ranker", ranker=saved | {"features": FEATURES, "in_use": learned.in_use})
    return learned


def rerank(store: Store, text: str, rows: Sequence[Row]) -> list[Row]:
    """The first rows in the order of their predicted grades. Any others follow as they were."""
    stored = store.read("learning/ranker")
    if not rows or not stored:
        return list(rows)
    weights = dict(zip(stored[0]["features"], stored[0]["weights"], strict=True))
    ranker = Ranker(np.array([weights.get(name, 0) for name in FEATURES]), stored[0]["intercept"])
    scores = ranker.scores(features(store, text, rows[:DEPTH]))
    scores = np.append(scores, scores.min() - 1e-4 * np.arange(1, len(rows) - len(scores) + 1)).round(6)
    return [rows[row] | {"score": float(scores[row])} for row in np.argsort(-scores, kind="stable")]


def _examples(store: Store, topics: Sequence[Topic]) -> tuple[list[Topic], Examples]:
    usable: list[Topic] = []
    parts: list[tuple[Floats, Floats]] = []
    graded = [topic for topic in topics if any(topic.mean_grades().values())]
    with progress.step("Describing the candidates", len(graded)) as advance:
        for topic in graded:
            if rows := default_ranking(store, topic.text, DEPTH):
                usable.append(topic)
                parts.append((features(store, topic.text, rows), _grades(topic, rows)))
            else:
                progress.note(f"Left out: nobody matches {topic.text!r}. `judge import --topics` gives texts.")
            advance(1)
    if len(usable) < FEWEST_TOPICS:
        raise CkgError(
            f"Learning needs {FEWEST_TOPICS} topics with a grade above 0, and there are {len(usable)}. "
            "Add some with `ckg judge pool` and `ckg judge next`, or `ckg judge import`."
        )
    return usable, Examples.of_queries(parts)


def _grades(topic: Topic, rows: Sequence[Row]) -> Floats:
    """Whoever is outside the pool counts as 0, and those waiting in it as unknown.

    A list of experts has no zeros, and there everyone who is not listed counts as 0.
    """
    grades = topic.mean_grades()
    waiting = set(topic.pool) if min(grades.values()) < 1 else set()
    return np.array([grades.get(row["id"], np.nan if row["id"] in waiting else 0) for row in rows])


def _ideal(topic: Topic) -> float:
    best = sorted(topic.mean_grades().values(), reverse=True)
    return float(best @ discounts(np.arange(len(best))))
