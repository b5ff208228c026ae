"""Spotting people's names in the text of pages, by their shape and the words around them."""

import re
from collections.abc import Iterator, Set
from typing import NamedTuple

from ckg.text.folding import fold
from ckg.text.names.lexicon import PARTICLES, TITLES
from ckg.text.stopwords import STOPWORDS

_TOKEN = re.compile(r"[^\W\d_]\.|[^\W\d_]+(?:(?:-|['’](?!s\b))[^\W\d_]+)*|\S")
_PERSON_BEFORE = TITLES | {"by", "with", "advisor", "adviser", "supervisor"}
_THING_BEFORE = frozenset({"the", "in", "at", "near", "a", "an", "our", "your"})
# Words of the names of places, bodies and occasions, and of job titles.
_NOT_NAMES = frozenset(
    """
    academy agency analysis annual applied assistant associate association avenue award bank biology board
    building campus center centre chair chemistry city club college committee communications company
    computer computing conference contact corp corporation council county course data dean department dept
    design development director drive east education engineering faculty fellow foundation fund graduate
    group home homepage hospital inc index information institute interests international island journal lab
    laboratories laboratory labs language learning lecture lecturer library ltd machine management
    mathematics medal medical medicine meeting ministry museum national network networks new news north
    office page phd physics policy press privacy prize proceedings program programme project publications
    republic research reserved review rights road room school science sciences seminar senior service
    services society software south staff state states street student students studies symposium system
    systems team tech technical technologies technology transactions union united university valley
    box edition elementary encyclopaedia magazine northern southern welcome west wikipedia workshop world
    san santa los las saint st fort hong kong
    january february march july september october november december
    monday tuesday wednesday thursday friday saturday sunday
    """.split()  # noqa: SIM905
)
_NEVER = _NOT_NAMES | TITLES | set(STOPWORDS)


class Sighting(NamedTuple):
    name: str
    sign: int  # 1 if the text marks it as a person's name, -1 if as a thing's, else 0


def tokens(text: str) -> list[str]:
    return _TOKEN.findall(text.replace("\n", " | "))


def spot(words: list[str], given_names: Set[str], ordinary: Set[str]) -> Iterator[Sighting]:
    """Names among a text's tokens. `ordinary` words are those that the pages often write in lower case."""

    def fits(word: str) -> bool:
        folded = fold(word)
        shaped = word[:1].isupper() and word[-1:].islower()
        return shaped and folded not in _NEVER and (folded in given_names or folded not in ordinary)

    def ends_a_name(third: str, fourth: str) -> bool:
        """Tell "Mary Lou Soffa" from the start of a list, "Sarita Adve Vikram Adve"."""
        starts_another = _is_initial(fourth) or (fits(fourth) and fold(fourth) not in given_names)
        return fits(third) and fold(third) not in given_names and not starts_another

    words = ["", "", *words, "", ""]
    start, previous_end = 2, 0
    while start < len(words) - 3:
        if not (words[start][0].isupper() and fits(words[start])):
            start += 1
            continue
        last = start + 1
        while _is_initial(words[last]) or words[last] in PARTICLES:
            last += 1
        before = words[start - 2 if words[start - 1] == "." else start - 1].lower()
        marked = fold(words[start]) in given_names or _is_initial(words[start + 1]) or before in _PERSON_BEFORE
        if marked and last == start + 1 and fits(words[last]) and ends_a_name(*words[last + 1 : last + 3]):
            last += 1
        after = words[last + 1]
        # Without a mark, only two words that stand alone: not part of a longer heading.
        run_on = after[:1].isupper() or (words[start - 1][:1].isupper() and start != previous_end)
        surname = fits(words[last]) or (last > start + 1 and words[last].istitle() and words[last].isalpha())
        if not surname or words[start] == words[last] or (run_on and not marked):
            start += 1
            continue
        thing = words[start - 1].lower() in _THING_BEFORE or (
            after.istitle() and fold(after) in _NOT_NAMES and not marked
        )
        yield Sighting(" ".join(words[start : last + 1]), -1 if thing else int(marked))
        start = previous_end = last + 1


def _is_initial(word: str) -> bool:
    return len(word) == 2 and word[0].isupper() and word[1] == "."
