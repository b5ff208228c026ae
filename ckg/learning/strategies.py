"""What to ask next."""

import numpy as np

from ckg.learning.examples import Examples, ranks
from ckg.learning.losses import document_losses, query_losses
from ckg.learning.regression import committee
from ckg.matrices import Floats, Ints

DOCUMENTS_A_QUERY = 2  # that two-stage selection takes before it moves to the next query


def choose(pool: Examples, strategy: str, count: int, random: np.random.Generator) -> Ints:
    """The `count` most useful of the unjudged rows, in order."""
    unjudged = np.isnan(pool.grades)
    rows, queries = np.flatnonzero(unjudged), pool.queries[unjudged]
    if not len(rows):
        return rows
    chance = random.random(pool.queries.max() + 1)[queries]
    if strategy == "random":
        return rows[np.lexsort((random.random(len(rows)), chance))[:count]]
    scores = committee(pool[~unjudged], pool.features[rows], random)
    gains = 2 ** np.minimum(scores, pool.grades[~unjudged].max() + 1) - 1  # a line can run far past any grade
    keys: tuple[Floats | Ints, ...]
    if strategy == "qbc":
        keys = (-scores.var(axis=0),)
    elif strategy == "elo-document":
        keys = (-document_losses(queries, gains),)
    elif strategy == "elo-query":
        keys = (-scores.mean(axis=0), chance, -query_losses(queries, gains)[queries])
    else:
        losses = query_losses(queries, gains)[queries]
        # Every query gives a row, so no more than `count` of them can be reached.
        reached = losses >= np.unique(losses)[-count:][0]
        rows, queries, gains = rows[reached], queries[reached], gains[:, reached]
        place = ranks(queries, document_losses(queries, gains))
        keys = (place, chance[reached], -losses[reached], place // DOCUMENTS_A_QUERY)
    return rows[np.lexsort(keys)[:count]]
