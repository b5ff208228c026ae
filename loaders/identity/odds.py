"""A logistic model of "these two sets of mentions are one person"."""

from collections.abc import Mapping

import numpy as np

from ckg.loaders.identity.arrays import Floats

CONSTANT = -9.5
WEIGHTS = {'smaller': -0.16, 'larger': -0.17, 'coauthors': 0.46, 'short_coauthors': 0.25, 'topic': 2.1, 'close_topic': 2.9, 'venue': 1.75, 'both_employed': -1.5, 'affiliation': 3.6, 'organization': 2.4, 'years_apart': -0.05, 'name_chance': -0.74, 'rare':0.2,'few_sets':0.5,'shorter': -0.3, 'loose': -4, 'profile': 2.0}


def log_odds(measures: Mapping[str, Floats]) -> Floats:
    total: Floats = np.sum([weight * measures[measure] for measure, weight in WEIGHTS.items()], axis=0)
    return CONSTANT + total
