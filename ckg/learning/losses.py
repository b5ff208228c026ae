"""Expected DCG loss (Long et al. 2010): how much better a ranking could be if the true grades were known.

`gains` has a row for each member of a committee and a column for each query and document.
"""

import numpy as np

from ckg.learning.examples import CUT, dcg, discounts, ranks
from ckg.matrices import Floats, Ints

_BELOW_ANY_GAIN = -1.0


def query_losses(queries: Ints, gains: Floats) -> Floats:
    """The members' mean best DCG, less the best DCG of their mean gains."""
    mean = gains.mean(axis=0)
    losses: Floats = np.mean([dcg(queries, own, own) for own in gains], axis=0) - dcg(queries, mean, mean)
    return losses


def document_losses(queries: Ints, gains: Floats) -> Floats:
    """The same for one document at a time, with the others fixed at one member's gains; summed over members.

    The best DCG is piecewise linear in one document's gain, and bends by the difference of two discounts
    where it passes another document. Only the bends add to the loss, so nothing need be sorted again.
    """
    places = np.arange(CUT)
    bends = discounts(places) - discounts(places + 1)
    mean = gains.mean(axis=0)
    losses = np.zeros(len(queries))
    for own in gains:
        rank = ranks(queries, own)
        leaders = np.full((queries.max() + 1, CUT + 1), _BELOW_ANY_GAIN)
        leading = rank <= CUT
        leaders[queries[leading], rank[leading]] = own[leading]
        others = leaders[queries[:, None], places + (places >= rank[:, None])]
        passed = np.mean([np.maximum(gain[:, None], others) for gain in gains], axis=0)
        losses += (passed - np.maximum(mean[:, None], others)) @ bends
    return losses
