"""An invented corpus of any size with acl's skew: a few prolific authors and common words, and long tails.

At 89,478 papers it has about as many people, co-author pairs and words as acl. The same size and seed always
give the same records.
"""

import gzip
import json
from collections.abc import Iterator
from pathlib import Path

import numpy as np

_SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aiou"]
_TOPICS = 200
_AUTHORS = (0.17, 0.25, 0.22, 0.15, 0.09, 0.05, 0.03, 0.015, 0.01, 0.005, 0.004, 0.003, 0.002, 0.001)
_WITH_ABSTRACT = 0.56
_LAB = 40


def word(number: int) -> str:
    """A distinct pronounceable word for each number."""
    number, text = number + len(_SYLLABLES), ""
    while number:
        number, last = divmod(number, len(_SYLLABLES))
        text += _SYLLABLES[last]
    return text


def person(number: int) -> dict[str, str]:
    name = f"{word(number * 7919 % 3001)} {word(number // 3)}".title()
    return {"id": f"p{number}", "name": name, "affiliation": f"University of {word(number // 400).title()}"}


def records(papers: int, seed: int = 0, first: int = 0, community: int | None = None) -> Iterator[dict]:
    """Papers numbered from `first`, by the people of a corpus of `community` papers."""
    draw = np.random.default_rng([seed, first])
    size = community or papers
    people = max(_LAB, int(size * 1.7))
    vocabulary = [word(number) for number in range(int(45 * size**0.65))]  # Heaps' law
    venues = max(3, int(2.4 * size**0.5))

    def skewed(count: int, among: int, offset: float = 1) -> np.ndarray:
        """Zipf's law: rank r is drawn in proportion to 1 / (r + offset)."""
        return (offset * ((among / offset + 1) ** draw.random(count) - 1)).astype(int)

    for number in range(first, first + papers):
        lab = int(skewed(1, people // _LAB, people / _LAB / 60)[0])
        count = 1 + int(draw.choice(len(_AUTHORS), p=_AUTHORS)) if draw.random() > 0.001 else 40
        labs = np.where(draw.random(count) < 0.8, lab, skewed(count, people // _LAB, people / _LAB / 60))
        authors = dict.fromkeys((labs * _LAB + skewed(count, _LAB, 0.7)).tolist())
        length = 8 + (95 if draw.random() < _WITH_ABSTRACT else 0)
        topic = lab % _TOPICS if draw.random() < 0.6 else int(draw.integers(_TOPICS))
        own = (50 + topic + _TOPICS * skewed(length, 40)) % len(vocabulary)
        common = np.minimum(skewed(length, len(vocabulary), 4), skewed(length, len(vocabulary), 400))
        text = [vocabulary[one] for one in np.where(draw.random(length) < 0.25, own, common).tolist()]
        yield {
            "id": f"w{number}",
            "title": " ".join(text[:8]).capitalize(),
            "abstract": " ".join(text[8:]) or None,
            "year": 2023 - min(60, int(draw.exponential(9))),
            "venue": f"Journal of {word(int((topic * (draw.random() < 0.4) + skewed(1, venues)[0]) % venues)).title()}",
            "authors": [person(one) for one in authors],
        }


def write(path: Path, papers: int, **options: int) -> Path:
    """Keeps a file that is already there."""
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(".draft")
        with gzip.open(draft, "wt", encoding="utf-8", compresslevel=1) as file:
            file.writelines(json.dumps(record) + "\n" for record in records(papers, **options))
        draft.replace(path)
    return path
