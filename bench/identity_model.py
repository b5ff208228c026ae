"""Fit the weights of loaders/identity/odds.py, on the pairs that resolving with today's weights compares.

It prints them, with the figure on namesakes when each name is resolved by weights fitted without it.
"""

import gc
from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from bench import identity_data
from bench.identity_data import Labelled
from ckg.loaders.identity import odds, resolve
from ckg.loaders.identity.arrays import numbered
from ckg.loaders.identity.certain import settle
from ckg.loaders.identity.ids import InputIds
from ckg.loaders.identity.joining import Joiner
from ckg.loaders.identity.mentions import collect
from ckg.matrices import pair_counts, row_products

FOLDS = 3
# acl's ids keep many spellings of one person apart, which would teach that a shared co-author means nothing.
# No set has enough profiles to weigh them.
BOUNDS = {
    "coauthors": (2.0, None),
    "rare_coauthors": (0.6, None),
    "shorter": (-1.1, None),
    "profile": (1.0, 1.0),
}


@dataclass(frozen=True)
class Sample:
    measures: np.ndarray
    same: np.ndarray  # the share of the two sets' pairs of mentions that are one person
    weight: np.ndarray
    fold: np.ndarray  # of the name, or -1 if the pair is always used


def sample(data: Labelled, importance: float) -> Sample:
    mentions = collect(data.works, data.profiles)
    joiner = Joiner(mentions, settle(mentions, InputIds(mentions), ()))
    known, person = np.array(list(data.truth)), numbered(list(data.truth.values()))[0]
    worth, fold = np.zeros(len(mentions)), np.full(len(mentions), -1)
    for number, rows in enumerate(data.names):
        worth[rows] = importance / len(rows) / len(data.names)
        fold[rows] = number % FOLDS if len(data.names) > 1 else -1
    parts, weigh, random = [], joiner.judge.weigh, np.random.default_rng(0)

    def recording(rows, labels, schemes):
        pairs = weigh(rows, labels, schemes)
        people = pair_counts(labels[known], person, (len(labels), person.max() + 1))
        size = people.sum(axis=1)
        chance = np.exp((pairs.log_odds + 2) / 1.5).clip(0.03, 1) * (size[pairs.a] * size[pairs.b] > 0)
        drawn = np.flatnonzero(random.random(len(chance)) < chance).tolist()
        kept = np.array([one for one in drawn if not joiner.apart(pairs.a[one], pairs.b[one])], np.int64)
        a, b = pairs.a[kept], pairs.b[kept]
        # What B-cubed loses by a wrong call, shared among the set's many candidates.
        stake = np.bincount(labels, worth)[a] * 2 * size[b] / (size[a] + size[b]) / np.sqrt(np.bincount(pairs.a)[a])
        measures = np.column_stack([pairs.measures[measure][kept] for measure in odds.WEIGHTS])
        same = row_products(people, a, people, b) / (size[a] * size[b])
        parts.append((measures, same, stake / chance[kept], np.maximum(fold[a], fold[b])))
        return pairs

    joiner.judge.weigh = recording
    joiner.join()
    return Sample(*map(np.concatenate, zip(*parts, strict=True)))


def fit(samples: list[Sample], without_fold: int | None = None) -> tuple[float, dict[str, float]]:
    measures, same, weight, fold = map(np.concatenate, zip(*(vars(one).values() for one in samples), strict=True))
    weight = weight * (fold != without_fold)
    centre = np.average(measures, axis=0, weights=weight)
    measures = measures - centre

    def loss(values):
        log_odds = values[0] + measures @ values[1:]
        error = weight * (expit(log_odds) - same)
        return weight @ (np.logaddexp(0, log_odds) - same * log_odds), np.r_[error.sum(), error @ measures]

    start = np.array(list(odds.WEIGHTS.values()))
    bounds = [BOUNDS.get(measure, (None, None)) for measure in ("constant", *odds.WEIGHTS)]
    found = minimize(loss, np.r_[odds.CONSTANT + start @ centre, start], jac=True, bounds=bounds, tol=1e-7).x
    weights = found[1:].round(2)
    return round(found[0] - weights @ centre, 2), dict(zip(odds.WEIGHTS, weights.tolist(), strict=True))


def main() -> None:
    gc.disable()
    namesakes = identity_data.namesakes()
    samples = [sample(namesakes, 1.0)]
    samples += [sample(identity_data.acl(percent), importance) for percent, importance in ((0, 2.0), (50, 1.0))]
    print("CONSTANT = {}\nWEIGHTS = {}".format(*fit(samples)))
    held_out = 0.0
    for fold in range(FOLDS):
        odds.CONSTANT, odds.WEIGHTS = fit(samples, fold)
        names = namesakes.names[fold::FOLDS]
        held_out += namesakes.bcubed(resolve(namesakes.works, [], []).person_of, names) * len(names)
    print(f"namesakes, each name held out: {held_out / len(namesakes.names):.3f}")


if __name__ == "__main__":
    main()
