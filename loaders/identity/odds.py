"""A logistic model of "these two sets of mentions are one person". `python -m bench.identity_model` fits it."""

from collections.abc import Mapping

import numpy as np

from ckg.loaders.identity.arrays import Floats

CONSTANT = -10.3
WEIGHTS = {
    # The names
    "name_chance": -0.83,  # the log of the share of people whom the commoner name fits
    "initials": 0.5,
    "shorter": -1.5,  # a middle name is left out or cut short
    "loose": -5.5,
    # The logs of the two sets' sizes: large sets of one person would have more in common
    "smaller": -0.39,
    "larger": -0.2,
    # Square roots of cosines
    "coauthors": 2.5,
    "topic": 0.9,
    "venue": 1.7,
    "affiliation": 2.0,
    "organization": 4.0,
    # The rest
    "rare_coauthors": 0.4,
    "close_topic": 3.5,
    "broad_topic": 1.0,
    "both_employed": -1.7,
    "years_apart": -0.02,
    "profile": 1.0,
}


def log_odds(measures: Mapping[str, Floats]) -> Floats:
    total: Floats = np.sum([weight * measures[measure] for measure, weight in WEIGHTS.items()], axis=0)
    return CONSTANT + total
