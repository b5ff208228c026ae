"""The ranker: ridge regression, which is cheap to fit many times and is stored as a list of numbers."""

from dataclasses import dataclass

import numpy as np

from ckg.learning.examples import Examples
from ckg.matrices import Floats

PENALTY = 150.0  # on standardised features, in rows' worth of evidence
MEMBERS = 8


@dataclass(frozen=True)
class Ranker:
    weights: Floats
    intercept: float

    def scores(self, features: Floats) -> Floats:
        return features @ self.weights + self.intercept


def fit(examples: Examples) -> Ranker:
    centre, spread = examples.features.mean(axis=0), examples.features.std(axis=0)
    spread[spread < 1e-9] = 1
    scaled = (examples.features - centre) / spread
    products = scaled.T @ scaled + PENALTY * np.eye(len(centre))
    weights = np.linalg.solve(products, scaled.T @ examples.grades) / spread
    return Ranker(weights, float(examples.grades.mean() - centre @ weights))


def committee(judged: Examples, features: Floats, random: np.random.Generator) -> Floats:
    """Scores by rankers fitted to bootstrap samples: a row a member, a column a row of `features`."""
    samples = random.integers(len(judged.grades), size=(MEMBERS, len(judged.grades)))
    return np.array([fit(judged[sample]).scores(features) for sample in samples])
