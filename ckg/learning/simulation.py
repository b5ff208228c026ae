"""Replays the strategies on rows whose grades are known, to see how many labels each one needs."""

from collections.abc import Iterator, Sequence

import numpy as np

from ckg import progress
from ckg.learning.examples import Examples, dcg
from ckg.learning.regression import fit
from ckg.learning.strategies import choose
from ckg.matrices import Floats
from ckg.store import Row

ALL = "all"
FIRST_LABELS = 50  # of random queries, the same for every strategy
SMALLEST_STEP = 10
GROWTH = 0.1  # of the labels so far, asked for between two fits


def simulate(train: Examples, test: Examples, strategies: Sequence[str], seeds: int, most: int) -> list[Row]:
    """Each strategy's mean and standard deviation over the seeds, up to `most` labels; then all labels."""
    steps = budgets(len(train.grades), most)
    rows: list[Row] = []
    with progress.step("Replaying", len(strategies) * seeds) as advance:
        for strategy in strategies:
            curves = []
            for seed in range(seeds):
                curves.append(list(replay(train, test, strategy, seed, steps)))
                advance(1)
            rows += [_point(strategy, *point) for point in zip(steps, np.array(curves).T, strict=True)]
    return [*rows, _point(ALL, len(train.grades), np.array([quality(train, test)]))]


def _point(strategy: str, labels: int, values: Floats) -> Row:
    mean, spread = round(float(values.mean()), 4), round(float(values.std()), 4)
    return {"strategy": strategy, "labels": labels, "ndcg10": mean, "spread": spread}


def budgets(rows: int, most: int) -> list[int]:
    """The numbers of labels at which the ranker is fitted again."""
    found = [min(FIRST_LABELS, most, max(1, rows // 5))]
    while found[-1] < min(rows, most):
        step = SMALLEST_STEP * max(1, round(GROWTH * found[-1] / SMALLEST_STEP))
        found.append(min(rows, most, found[-1] + step))
    return found


def replay(train: Examples, test: Examples, strategy: str, seed: int, steps: list[int]) -> Iterator[float]:
    """nDCG@10 on `test` after each number of labels in `steps`."""
    random = np.random.default_rng(seed)
    pool = Examples(train.features, np.full(len(train.grades), np.nan), train.queries)
    for spent, budget in zip([0, *steps], steps, strict=False):
        asked = choose(pool, strategy if spent else "random", budget - spent, random)
        pool.grades[asked] = train.grades[asked]
        yield quality(pool[~np.isnan(pool.grades)], test)


def quality(train: Examples, test: Examples) -> float:
    """Mean nDCG@10, with gain 2^grade - 1, over the test queries that have a relevant row."""
    gains: Floats = 2**test.grades - 1
    best = dcg(test.queries, gains, gains)
    found = dcg(test.queries, gains, fit(train).scores(test.features))
    return float(np.mean(found[best > 0] / best[best > 0]))
