"""One display name for the spellings of an organization or a venue, and users' corrections of that."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence

from ckg.loaders.identity import kinds
from ckg.loaders.identity.affiliations import institutions, is_run_on, key_of, narrowed
from ckg.loaders.records import Decision
from ckg.text.folding import fold

Named = dict[str, tuple[str, ...]]

_VENUE_WORD = re.compile(r"^\*|[^\W_]+[+#]*")


def organizations(affiliations: Mapping[str, int], decisions: Sequence[Decision]) -> Named:
    parts = {text: institutions(text) for text in affiliations}
    uses: Counter[str] = Counter()
    for text, names in parts.items():
        for name in names:
            uses[name] += affiliations[text]
    known = {key for key in map(key_of, uses) if "univ" in key and not is_run_on(key)}
    keys = {name: narrowed(name, known) for name in uses}
    whole = {name: count for name, count in uses.items() if keys[name] == key_of(name)}
    shown = _display_names(whole, key_of, _written_out)
    named = {text: tuple(dict.fromkeys(shown[keys[name]] for name in names)) for text, names in parts.items()}
    return _corrected(named, "organization", decisions)


def venues(printed: Mapping[str, int], decisions: Sequence[Decision]) -> dict[str, str]:
    shown = _display_names(printed, venue_key, lambda name: not (name.isupper() and " " in name))
    named: Named = {text: (shown[venue_key(text)],) for text in printed}
    return {text: names[0] for text, names in _corrected(named, "venue", decisions).items()}


def venue_key(name: str) -> tuple[str, ...]:
    words = _VENUE_WORD.findall(fold(name).replace("&", " and "))
    return tuple(words[1:] if words[:1] == ["the"] else words) or (name,)


KEYS: dict[str, Callable[[str], tuple[str, ...]]] = {"organization": key_of, "venue": venue_key}


def _written_out(name: str) -> tuple[bool, bool]:
    abbreviated = re.search(r"\b(?:univ|inst|acad|technol|natl)\b", name, re.IGNORECASE)
    return not abbreviated, not (name.isupper() or name.islower())


def _display_names(
    uses: Mapping[str, int], key: Callable[[str], Hashable], quality: Callable[[str], object]
) -> dict[Hashable, str]:
    """For each key the best-written spelling, then the commonest."""
    return {key(name): name for name in sorted(uses, key=lambda name: (quality(name), uses[name], name))}


def _corrected(named: Named, of: str, decisions: Iterable[Decision]) -> Named:
    relevant = [one for one in decisions if one.kind in (kinds.merge_of(of), kinds.split_of(of))]
    key = KEYS[of]
    if not relevant:
        return named
    texts_of: defaultdict[str, set[str]] = defaultdict(set)
    for text, names in named.items():
        for name in names:
            texts_of[name].add(text)
    by_key = {key(name): name for name in texts_of}

    def current(name: str) -> str:
        """Later loads may have made another spelling the display name."""
        return name if name in texts_of else by_key.get(key(name), name)

    def move(texts: set[str], old: str, new: str) -> None:
        texts_of[old] -= texts
        texts_of[new] |= texts
        for text in texts:
            named[text] = tuple(dict.fromkeys(new if name == old else name for name in named[text]))

    for decision in sorted(relevant, key=lambda one: (one.made, one.id)):
        first, second, *printed = decision.groups
        if printed:
            old = current(first[0])
            move(texts_of[old] & set(printed[0]), old, second[0])
        else:
            for old in [current(name) for name in first + second]:
                move(set(texts_of[old]), old, first[0])
    return named
