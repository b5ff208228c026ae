"""New names that keep appearing on the known people's pages."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ckg.store.connection import Row
from ckg.text.names import Fit, Name, fit, parse
from ckg.text.names.lexicon import COMMON_GIVEN_NAMES, NICKNAMES
from ckg.web.spotting import spot, tokens

_LOWER_CASE_SHARE = 0.15  # a word written in lower case this often is an ordinary word
_SHOWN = 5


@dataclass
class _Candidate:
    spellings: Counter[str] = field(default_factory=Counter)
    pages: set[str] = field(default_factory=set)
    signs: int = 0


def discover(results: Sequence[Row], known_names: Sequence[str], min_pages: int) -> list[Row]:
    """Names on at least `min_pages` of the results' pages that fit nobody known, the best supported first."""
    known: dict[str, list[Name]] = defaultdict(list)
    for name in map(parse, known_names):
        known[name.family[-1]].append(name)
    given = {name.given[0] for names in known.values() for name in names if name.given}
    owners: dict[str, set[str]] = defaultdict(set)
    for result in results:
        owners[result["page"]].add(result["name"])
    texts = {result["page"]: f"{result['title'] or ''}\n{result['text']}" for result in results}

    rows = []
    for candidate in _candidates(texts, given | COMMON_GIVEN_NAMES | NICKNAMES.keys()):
        if len(candidate.pages) < min_pages or candidate.signs < 0:
            continue
        spelling = min(candidate.spellings, key=lambda text: (-candidate.spellings[text], text))
        name = parse(spelling)
        if any(fit(name, other) > Fit.NONE for other in known.get(name.family[-1], ())):
            continue
        beside = Counter(owner for page in sorted(candidate.pages) for owner in sorted(owners[page]))
        rows.append(
            {
                "name": spelling,
                "likely": candidate.signs > 0,
                "pages": len(candidate.pages),
                "people": len(beside),
                "seen_with": [owner for owner, _ in beside.most_common(_SHOWN)],
                "evidence": sorted(candidate.pages)[:_SHOWN],
            }
        )
    return sorted(rows, key=lambda row: (not row["likely"], -row["pages"], -row["people"], row["name"]))


def _candidates(texts: Mapping[str, str], given_names: set[str]) -> list[_Candidate]:
    """Spellings with one first and last word, nicknames aside, are one candidate."""
    uses = Counter(word for text in texts.values() for word in tokens(text))
    ordinary = {
        word
        for word, count in uses.items()
        if word.islower() and count >= _LOWER_CASE_SHARE * (count + uses[word.capitalize()])
    }
    found: dict[tuple[str, str], _Candidate] = defaultdict(_Candidate)
    for page, text in texts.items():
        for spelling, sign in spot(tokens(text), given_names, ordinary):
            words = parse(spelling).words
            candidate = found[NICKNAMES.get(words[0], words[0]), words[-1]]
            candidate.spellings[spelling] += 1
            candidate.pages.add(page)
            candidate.signs += sign
    return list(found.values())
