"""A timeline: the dates of greatest change, each with a sentence that says what changed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from ckg import progress
from ckg.store import Row, Store
from ckg.streams.changes import find_changes
from ckg.streams.items import Item
from ckg.streams.selection import GRAINS, Selection
from ckg.streams.summary import summarize

_READ_IN_ALL = 100_000  # documents, shared among the periods
_LEAST_READ, _MOST_READ = 30, 2000  # of one period
_LEAD = 1000  # characters; news says what is new first
_FEWEST_YEARS = 3  # papers of fewer years are told by month or day, if they have one


@dataclass(frozen=True)
class Timeline:
    events: list[Row] = field(default_factory=list)
    volumes: dict[str, int] = field(default_factory=dict)  # of every period


def build(store: Store, selection: Selection, top: int, by: str | None) -> Timeline:
    days = [day for day in selection.by_period(store, GRAINS["day"], each=0) if day["period"]]
    grain = GRAINS[by] if by else _natural_grain(days)
    if left_out := sum(day["volume"] for day in days if len(day["period"]) < grain):
        progress.note(f"Left out: {left_out:,} documents whose dates are coarser than the timeline's.")
    count = len({day["period"][:grain] for day in days if len(day["period"]) >= grain})
    if not count:
        return Timeline()
    each = min(_MOST_READ, max(_LEAST_READ, _READ_IN_ALL // count))
    # Titles alone: old papers lack abstracts, and the year that abstracts begin would look like a change.
    found = selection.by_period(store, grain, each, abstracts=False)
    periods = [period for period in found if len(period["period"]) == grain]
    items = [[Item(**document) for document in period["documents"]] for period in periods]
    volumes = {period["period"]: period["volume"] for period in periods}
    changes = find_changes(
        [item.whole[:_LEAD] for read in items for item in read],
        np.repeat(np.arange(len(items)), [len(read) for read in items]),
        list(volumes),
        np.array(list(volumes.values())),
        top,
    )
    events: list[Row] = []
    for change in changes:
        period = periods[change.period]
        said = _sentence(items[change.period], change.terms, events)
        facts = {"date": period["period"], "change": round(change.score, 4), "documents": period["volume"]}
        events.append(facts | said | {"terms": list(change.terms)})
    return Timeline(events, volumes)


def _natural_grain(days: Sequence[Row]) -> int:
    """Years for papers; otherwise as fine as most of the dates are."""
    most = sum(day["volume"] for day in days) / 2
    years = {day["period"][: GRAINS["year"]] for day in days}
    if sum(day["papers"] for day in days) > most and len(years) >= _FEWEST_YEARS:
        return GRAINS["year"]
    return next(
        grain for grain in GRAINS.values() if sum(day["volume"] for day in days if len(day["period"]) >= grain) >= most
    )


def _sentence(items: Sequence[Item], terms: Mapping[str, float], earlier: Sequence[Row]) -> Row:
    """The period's best sentence with these terms that the timeline has not said yet."""
    best = summarize(items, 3, terms) or [(items[0].whole, items[0])]
    said = {event["text"] for event in earlier}
    text, item = next((found for found in best if found[0] not in said), best[0])
    return {"text": text, "document": item.id}
