"""Doubtful cases as rows that a person can judge: who the two sides are, and what speaks for and against."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import exp

import numpy as np

from ckg import progress
from ckg.loaders.gathering import gather
from ckg.loaders.identity.affiliations import institutions, key_of
from ckg.loaders.identity.doubts import Doubt, doubts
from ckg.loaders.identity.mentions import Mentions
from ckg.loaders.identity.resolving import rehearse
from ckg.loaders.inputs import read_inputs
from ckg.store import Row, Store
from ckg.text.folding import plain_words
from ckg.text.stopwords import STOPWORDS

_SHOWN = 3
_LIKE_TOPICS = 0.35  # the square root of a cosine
_RARE_NAME = 1e-5  # the share of people whom it fits


def review(store: Store, person: str | None, top: int) -> list[Row]:
    with progress.step("Weighing the evidence"):
        found = gather(read_inputs(store))
        mentions, joiner, resolution = rehearse(found.works, found.profiles, found.decisions)
        people = [resolution.people[one] for one in resolution.person_of]
        about = np.flatnonzero([person in (None, one.id) for one in people])
        cases = doubts(joiner, about, top)
    rows = []
    for doubt in cases:
        a, b = _side(mentions, doubt.a), _side(mentions, doubt.b)
        supporting, opposing = _weighed(doubt, a, b)
        rows.append({
            "now": "joined" if doubt.is_joined else "apart",
            "a": people[doubt.a[0]].id,
            "b": None if doubt.is_joined else people[doubt.b[0]].id,
            "a_name": a.name,
            "b_name": b.name,
            "a_papers": a.papers,
            "b_papers": b.papers,
            "probability": round(float(doubt.chance), 3),
            "for": supporting,
            "against": opposing,
            "evidence": [f"a: {a.sample}", f"b: {b.sample}"],
            "mentions": " ".join(mentions.ids[row].partition(" ")[0] for row in doubt.b if doubt.is_joined),
        })  # fmt: skip
    return rows


@dataclass(frozen=True)
class _Side:
    name: str
    papers: int
    sample: str
    years: list[int]
    coauthors: Counter[str]
    places: dict[object, str]
    venues: Counter[str]
    words: Counter[str]


def _side(mentions: Mentions, rows: Sequence[int]) -> _Side:
    documents = mentions.document[rows].tolist()
    records = [mentions.works[one].record for one in documents if one < len(mentions.works)]
    profiles = [mentions.profiles[one - len(mentions.works)] for one in documents if one >= len(mentions.works)]
    starts, ends = (np.searchsorted(mentions.document, documents, side).tolist() for side in ("left", "right"))
    others = (other for row, *span in zip(rows, starts, ends, strict=True) for other in range(*span) if other != row)
    printed = Counter(text for row in rows for text in mentions.entries[row].affiliations)
    sections = [text for profile in profiles for _, text in profile.sections]
    latest = max(records, key=lambda record: record.year or 0, default=None)
    return _Side(
        name=Counter(mentions.name(row).display for row in rows).most_common(1)[0][0],
        papers=len(records),
        sample=f"{latest.title} ({latest.year or 'no year'})" if latest else "profile " + "; ".join(sections)[:150],
        years=sorted(record.year for record in records if record.year),
        coauthors=Counter(mentions.name(other).display for other in others),
        places={key_of(name): name for text, _ in printed.most_common() for name in institutions(text)},
        venues=Counter(record.venue for record in records if record.venue),
        words=Counter(
            word
            for text in (*(record.title for record in records), *sections)
            for word in plain_words(text).split()
            if len(word) > 3 and word not in STOPWORDS
        ),
    )


def _weighed(doubt: Doubt, a: _Side, b: _Side) -> tuple[list[str], list[str]]:
    supporting, opposing = [], [str(barrier) for barrier in sorted(doubt.barriers)]
    share = exp(doubt.measures["name_chance"])
    if share < _RARE_NAME:
        supporting.append("a rare name")
    else:
        opposing.append(f"a common name: it fits about 1 in {float(f'{1 / share:.1g}'):,.0f} people")
    if doubt.measures["loose"]:
        opposing.append("the names are spelt differently")
    elif doubt.measures["shorter"]:
        supporting.append("one name is a shorter form of the other")
    for what, ours, theirs in (
        ("co-authors", a.coauthors, b.coauthors),
        ("venues", a.venues, b.venues),
    ):
        if shared := ours & theirs:
            supporting.append(f"{what} in common: {_some([one for one, _ in shared.most_common()])}")
        elif ours and theirs:
            opposing.append(f"no {what} in common")
    if doubt.measures["topic"] >= _LIKE_TOPICS and (words := a.words & b.words):
        supporting.append(f"like topics: {', '.join(word for word, _ in words.most_common(2 * _SHOWN))}")
    elif a.words and b.words:
        opposing.append("the topics have little in common")
    if places := [name for key, name in a.places.items() if key in b.places]:
        supporting.append(f"both at {_some(places)}")
    elif a.places and b.places:
        opposing.append(f"a is at {_some(a.places.values())}; b is at {_some(b.places.values())}")
    if doubt.measures["years_apart"]:
        opposing.append(f"a wrote in {a.years[0]}-{a.years[-1]} and b in {b.years[0]}-{b.years[-1]}")
    return supporting, opposing


def _some(items: Iterable[str]) -> str:
    listed = list(items)
    return ", ".join(listed[:_SHOWN]) + (f" and {len(listed) - _SHOWN:,} more" if len(listed) > _SHOWN else "")
