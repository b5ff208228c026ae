"""Pairs of organizations or venues that may be one, though no rule joins them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rapidfuzz.distance import OSA

from ckg.corrections.spellings import Spellings
from ckg.loaders.identity import kinds
from ckg.loaders.identity.spellings import KEYS
from ckg.loaders.inputs import read_inputs
from ckg.store import Row, Store
from ckg.text.folding import plain_words

_NEIGHBOURS = 3  # names compared with each, in the order of their words and in the reverse
_SHORTEST_WITH_SLIP = 10
_CHECKED = 20  # for each row asked for, this many pairs are looked up in the graph
_SMALL_WORDS = ("the", "of", "on", "and", "for", "in", "at", "de")
_EDITION = re.compile(
    r"\d+(?:st|nd|rd|th)?|proc|proceedings|annual|volume|vol|first|second|third|(?:four|fif|six|seven|eigh|nin|ten)th"
)


class _Reason(NamedTuple):
    chance: float  # a rough one, for the order of the list
    text: str


_REORDERED = _Reason(0.5, "the same words in another order")
_EDITIONS = _Reason(0.6, "the same but for a year or an edition")
_SLIP = _Reason(0.5, "a letter or two apart")
_ACRONYM = _Reason(0.3, "one is the initials of the other")
_LONGER = _Reason(0.1, "one name begins with the other")


def review(store: Store, of: str, top: int) -> list[Row]:
    inputs = read_inputs(store)
    uses = {name: texts.total() for name, texts in Spellings(inputs, of).printed.items()}
    key = KEYS[of]
    settled = {
        frozenset(key(group[0]) for group in decision.groups[:2])
        for decision in inputs.decisions.values()
        if decision.kind == kinds.split_of(of)
    }
    keys = {name: key(name) for name in sorted(uses, key=lambda name: (-uses[name], name))}
    reasons: dict[tuple[str, str], _Reason] = {}
    for *names, reason in _resemblances(keys):
        a, b = sorted(names, key=lambda name: (-uses[name], name))
        if a != b and frozenset((keys[a], keys[b])) not in settled:
            reasons.setdefault((a, b), reason)
    stake = {pair: reason.chance * uses[pair[1]] for pair, reason in reasons.items()}
    pairs = sorted(stake, key=lambda pair: (-stake[pair], pair))[: _CHECKED * top]
    rows = []
    for row in store.ask("identity/shared_people", pairs=pairs, of=of):
        a, b, shared = row["a"], row["b"], row["shared"]
        reason = reasons[a, b]
        both = f"{shared:,} of the {row['fewer']:,} people of the smaller are at both"
        evidence = {"for": [reason.text, both] if shared else [reason.text], "against": []}
        if not shared:
            evidence["against"].append("nobody is at both")
        if reason is _LONGER:
            evidence["against"].append("the longer may be a part or a neighbour")
        weight = stake[a, b] * (0.1 + shared / max(row["fewer"], 1))
        rows.append({**row, **evidence, "a_uses": uses[a], "b_uses": uses[b], "weight": weight})
    return sorted(rows, key=lambda row: (-row["weight"], row["a"], row["b"]))[:top]


def _resemblances(keys: Mapping[str, tuple[str, ...]]) -> Iterator[tuple[str, str, _Reason]]:
    """`keys` has the most used names first. Each name is compared with a few others only."""
    first_with: dict[object, str] = {}
    by_initials: defaultdict[str, list[str]] = defaultdict(list)
    for name, key in keys.items():
        yield first_with.setdefault(frozenset(key), name), name, _REORDERED
        series = tuple(word for word in key if word not in _SMALL_WORDS and not _EDITION.fullmatch(word))
        yield first_with.setdefault(series or key, name), name, _EDITIONS
        words = [word for word in plain_words(name).split() if not _EDITION.fullmatch(word)]
        for chosen in (words, [word for word in words if word not in _SMALL_WORDS]):
            by_initials["".join(word[0] for word in chosen)].append(name)
    named = {key: name for name, key in keys.items()}
    for name in keys:
        if name.isupper() and len(name) > 1:
            yield from ((name, other, _ACRONYM) for other in by_initials[plain_words(name)][: 2 * _NEIGHBOURS])
    texts = {" ".join(key): name for name, key in keys.items()}
    for ordered in (sorted(texts), sorted(texts, key=lambda text: text[::-1])):
        for place, text in enumerate(ordered):
            for other in ordered[place + 1 : place + 1 + _NEIGHBOURS]:
                if len(text) >= _SHORTEST_WITH_SLIP and OSA.distance(text, other, score_cutoff=2) <= 2:
                    yield texts[text], texts[other], _SLIP
    for name, key in keys.items():
        starts = (named[key[:end]] for end in range(min(len(key) - 1, 12), 0, -1) if key[:end] in named)
        if start := next(starts, None):
            yield start, name, _LONGER
