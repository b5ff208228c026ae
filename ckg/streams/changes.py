"""When the content or the volume of a stream changed, and in which words."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.ndimage import maximum_filter1d

from ckg.streams.phrases import keywords, telling
from ckg.streams.vectors import Floats, Integers, summing

FADING = 0.85  # of the history, each period
SMOOTHING = 10  # imagined documents that use words as the whole stream does
SPANS = (1, 2, 4, 8)  # periods that a rise may last
SIGNIFICANT = 5.4  # half of chi-squared at p = .001
NEIGHBOURHOOD_DAYS = 750  # the usual volume is taken this far either side, so steady growth is no burst
YEARLY_BURST = 0.1  # exponent; a year's volume mostly tells which conferences met
NAMED_TERMS = 6
_MOST_CELLS = 5_000_000  # periods x keywords; the rarest keywords are left out


@dataclass(frozen=True)
class Change:
    period: int
    score: float
    terms: list[str]  # that rose, most telling first


def find_changes(
    texts: Sequence[str], periods: Integers, dates: Sequence[str], volumes: Integers, top: int
) -> list[Change]:
    """The `top` periods of greatest change, in date order.

    `texts` may be a sample, and `periods` gives the place of each in the sorted `dates` and their `volumes`.
    """
    found, names = keywords(texts)
    common = np.argsort(-found.sum(axis=0), kind="stable")[: _MOST_CELLS // len(dates)]
    users = (summing(periods, len(dates)) @ found[:, common]).toarray()
    read = np.bincount(periods, minlength=len(dates))
    rises = _rises(users, read)
    # A rise belongs to the period in which it stands out most, not to all those around.
    rises *= rises == maximum_filter1d(rises, 2 * max(SPANS) + 1, axis=0)
    # One new subject is a greater change than many words that drift, so only the strongest rises count.
    divergence = np.sort(rises, axis=1)[:, -NAMED_TERMS:].sum(axis=1) * read / (read + np.median(read))
    content = 1 - np.exp(-divergence)
    usual = max(float(np.average(content, weights=volumes)), 1e-9)
    burst = _burst(dates, volumes) ** (YEARLY_BURST if len(dates[0]) == len("2020") else 1)
    scores = burst * (1 + np.sqrt(content / usual)) / 2

    names = [names[column] for column in common]
    return [
        Change(period, float(scores[period]), telling(names, rises[period], NAMED_TERMS))
        for period in sorted(np.argsort(-scores, kind="stable")[:top].tolist())
    ]


def _rises(users: Floats, read: Integers) -> Floats:
    """For each period and keyword, its part p ln(p/q) - p + q of the divergence of what follows from the past."""
    overall = users.sum(axis=0) / read.sum()
    history, remembered = np.zeros(users.shape[1]), 0.0
    rises = np.zeros(users.shape)
    for period, count in enumerate(read):
        before = (history + SMOOTHING * overall) / (remembered + SMOOTHING) + 0.5 / count
        for span in SPANS:
            ahead = slice(period, period + span)
            now = np.minimum(users[ahead].sum(axis=0) / read[ahead].sum(), users[period] / count)
            now = np.maximum(now, before)
            rise = now * np.log(now / before) - now + before
            rise *= rise * read[ahead].sum() >= SIGNIFICANT
            rises[period] = np.maximum(rises[period], rise * len(read[ahead]))
        history, remembered = (history + users[period]) * FADING, (remembered + count) * FADING
    return rises


def _burst(dates: Sequence[str], volumes: Integers) -> Floats:
    """Each period's volume over the usual one around it."""
    days = np.array(dates, "datetime64[D]").astype(np.int64)
    first = np.searchsorted(days, days - NEIGHBOURHOOD_DAYS)
    last = np.searchsorted(days, days + NEIGHBOURHOOD_DAYS, side="right")
    totals = np.append(0, volumes.cumsum())
    burst: Floats = volumes / ((totals[last] - totals[first]) / (last - first))
    return burst
