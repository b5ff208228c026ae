"""How likely it is that a stranger bears a name."""

from collections import Counter
from collections.abc import Sequence
from math import log

from ckg.text.names import lexicon
from ckg.text.names.parsing import Name

_PRIOR_NAMES = 3000  # the built-in shares count as much as this many names in the records
_INITIAL = log(0.07)
_FURTHER_WORD = log(0.1)
_KINDRED = log(3)  # given names go with surnames; East Asian ones are counted apart, and need no such factor


class Rarity:
    """Shares of surnames and given names among the distinct names of the records."""

    def __init__(self, names: Sequence[Name]) -> None:
        self._families = Counter(name.family[-1] for name in names)
        self._givens = Counter(_given(name) for name in names)
        self._names = len(names)
        written = [name.family[-1] in lexicon.EAST_ASIAN for name in names if not name.abbreviated]
        self._written = {True: sum(written), False: len(written) - sum(written)}

    def of(self, name: Name) -> float:
        """The natural log of the chance that a stranger's name fits."""
        family, given = name.family[-1], _given(name)
        if not name.given:
            # Chinese and Korean script puts the whole name in one word.
            return -3.5 * min(len(family), 4) - 1 if family >= "\u2e80" else self.of_surname(family) + 1
        asian = family in lexicon.EAST_ASIAN
        further = len(name.given) + len(name.family) - 2
        if len(given) == 1:
            first = _INITIAL
        else:
            first = _share(self._givens[given], self._written[asian], _given_prior(given, asian))
            first += 0 if asian else _KINDRED
            further -= given != name.given[0]
        return self.of_surname(family) + first + _FURTHER_WORD * min(further, 2)

    def of_surname(self, family: str) -> float:
        return _share(self._families[family], self._names, _surname_prior(family))

    def of_initial_and_surname(self, name: Name) -> float:
        return self.of_surname(name.family[-1]) + _INITIAL if name.given else self.of(name)


def _share(bearers: int, names: int, prior: float) -> float:
    return log((max(bearers - 1, 0) + _PRIOR_NAMES * prior) / (names + _PRIOR_NAMES))


def _given(name: Name) -> str:
    given = name.given
    if len(given) > 1 and len(given[0]) > 1 and name.family[-1] in lexicon.EAST_ASIAN and len(given[1]) > 1:
        return given[0] + given[1]
    return given[0] if given else ""


def _surname_prior(family: str) -> float:
    if family in lexicon.COMMONEST_SURNAMES:
        return 0.02
    if family in lexicon.EAST_ASIAN:
        return 0.003
    if family in lexicon.COMMON_SURNAMES:
        return 0.0015
    return 0.0002 / 1.6 ** min(max(len(family) - 4, 0), 8)  # long surnames are rarer


def _given_prior(given: str, asian: bool) -> float:
    if given in lexicon.COMMON_GIVEN_NAMES:
        return 0.006
    return 0.008 if asian and lexicon.is_syllable(given) else 0.0003
