"""When the content or the volume of a stream changed, and in which words."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.ndimage import maximum_filter1d

from ckg.matrices import Floats, Ints, summing
from ckg.text.phrases import keywords, telling

FADING = 0.85  # of the history, each period
SMOOTHING = 10  # imagined documents that use words as the whole stream does
SPANS = (1, 2, 4, 8)  # periods that a rise may last
LATER_GROWTH = 2  # a period is credited with a rise to at most this many times its own share
SIGNIFICANT = 5.4  # half of chi-squared at p = .001
NEIGHBOURHOOD_DAYS = 750  # the usual volume is taken this far either side, so steady growth is no burst
YEARLY_BURST = 0.05  # exponent; a year's volume mostly tells which conferences met
NAMED_TERMS = 6
_MOST_CELLS = 5_000_000  # periods x keywords; the rarest keywords are left out


@dataclass(frozen=True)
class Change:
    period: int
    score: float
    terms: dict[str, float]  # that rose, and by how much, most first


def find_changes(texts: Sequence[str], periods: Ints, dates: Sequence[str], volumes: Ints, top: int) -> list[Change]:
    """The `top` periods of greatest change, in date order.

    `texts` may be a sample, and `periods` gives the place of each in the sorted `dates` and their `volumes`.
    """
    found, names = keywords(texts)
    common = np.argsort(-found.sum(axis=0), kind="stable")[: _MOST_CELLS // len(dates)]
    users = (summing(periods, len(dates)) @ found[:, common]).toarray()
    read = np.bincount(periods, minlength=len(dates))
    onsets, sizes = _rises(users, read)
    # A rise belongs to the period in which it stands out most, not to all those around.
    sizes *= (onsets > 0) & (onsets == maximum_filter1d(onsets, 2 * max(SPANS) + 1, axis=0))
    names = [names[column] for column in common]
    # One new subject is a greater change than many words that drift, so only the strongest rises count.
    risen = [telling(names, row, NAMED_TERMS) for row in sizes]
    divergence = np.array([sum(terms.values()) for terms in risen]) * read / (read + np.median(read))
    content = 1 - np.exp(-divergence)
    usual = max(float(np.average(content, weights=volumes)), 1e-9)
    burst = _burst(dates, volumes) ** (YEARLY_BURST if len(dates[0]) == len("2020") else 1)
    scores = burst * (1 + np.sqrt(content / usual)) / 2
    greatest = sorted(np.argsort(-scores, kind="stable")[:top].tolist())
    return [Change(period, float(scores[period]), risen[period]) for period in greatest]


def _rises(users: Floats, read: Ints) -> tuple[Floats, Floats]:
    """For each period and keyword: how far it has risen by then, and how far it goes after that."""
    overall = users.sum(axis=0) / read.sum()
    history, remembered = np.zeros(users.shape[1]), 0.0
    onsets, sizes = np.zeros((2, *users.shape))
    for period, count in enumerate(read):
        before = (history + SMOOTHING * overall) / (remembered + SMOOTHING) + 0.5 / count
        for span in SPANS:
            ahead = read[period : period + span]
            after = users[period : period + span].sum(axis=0) / ahead.sum()
            already = np.minimum(after, users[period] / count)
            onsets[period] = np.maximum(onsets[period], _divergence(already, before, ahead))
            lasting = np.minimum(after, LATER_GROWTH * already)
            sizes[period] = np.maximum(sizes[period], _divergence(lasting, before, ahead))
        history, remembered = (history + users[period]) * FADING, (remembered + count) * FADING
    return onsets, sizes


def _divergence(now: Floats, before: Floats, read: Ints) -> Floats:
    """Each keyword's part p ln(p/q) - p + q of the divergence over these periods, less if by chance."""
    now = np.maximum(now, before)
    part = np.maximum(now * np.log(now / before) - now + before, 0)
    divergence: Floats = part * len(read) * np.minimum(1, part * read.sum() / SIGNIFICANT) ** 2
    return divergence


def _burst(dates: Sequence[str], volumes: Ints) -> Floats:
    """Each period's volume over the usual one around it."""
    days = np.array(dates, "datetime64[D]").astype(np.int64)
    first = np.searchsorted(days, days - NEIGHBOURHOOD_DAYS)
    last = np.searchsorted(days, days + NEIGHBOURHOOD_DAYS, side="right")
    totals = np.append(0, volumes.cumsum())
    burst: Floats = volumes / ((totals[last] - totals[first]) / (last - first))
    return burst
