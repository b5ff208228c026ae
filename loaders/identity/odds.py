"""The odds that two sets of mentions are one person. `python -m bench.identity_model` fits the weights."""

from collections.abc import Mapping

import numpy as np

from ckg.matrices import Floats

CONSTANT = -9.82
WEIGHTS = {
    # The names
    "name_chance": -0.78,  # the log of the share of people whom the commoner name fits
    "initials": 0.3,
    "shorter": -1.1,  # a middle name is left out or cut short
    "loose": -5.51,
    # The logs of the two sets' sizes: large sets of one person would have more in common
    "smaller": -0.43,
    "larger": -0.19,
    # Square roots of cosines
    "coauthors": 2.0,
    "topic": 1.42,
    "venue": 1.78,
    "affiliation": 1.66,
    "organization": 4.27,
    # The rest
    "rare_coauthors": 0.6,
    "close_topic": 1.85,
    "broad_topic": 1.16,
    "both_employed": -1.49,
    "years_apart": -0.02,
    "profile": 1.0,
}


def log_odds(measures: Mapping[str, Floats]) -> Floats:
    total: Floats = np.sum([weight * measures[measure] for measure, weight in WEIGHTS.items()], axis=0)
    return CONSTANT + total
