"""Giving a record's addresses and ids to its authors, only where the record says whose they are."""

import re
from collections.abc import Iterable

from ckg.loaders.formats import names
from ckg.loaders.formats.fields import affiliation
from ckg.loaders.formats.identifiers import global_id
from ckg.loaders.records import Author
from ckg.text.folding import plain_words

_NAMED_ORCID = re.compile(r"([^;/]{1,200})/\s*(\d{4}-\s*\d{4}-\s*\d{4}-\s*\d{3}[\dX])")


class Byline:
    """The authors of one record, while what it says of them is gathered."""

    def __init__(self, printed: Iterable[str], family_first: bool = True) -> None:
        self.names = [name for name in printed if names.is_somebody(name)]
        self.places: dict[int, list[str]] = {}
        self._orcids: dict[int, set[str]] = {}
        self._family_first = family_first
        self._exact: dict[str, list[int]] = {}
        self._by_family: dict[str, list[tuple[int, str]]] = {}

    def find(self, name: str) -> int | None:
        """The one author whom the name fits, in this spelling or a shorter or longer one."""
        if not self._exact:
            for index, printed in enumerate(self.names):
                self._exact.setdefault(printed, []).append(index)
        found = self._exact.get(name) or self._resembling(name)
        return found[0] if len(found) == 1 else None

    def place(self, name: str, address: str) -> None:
        if (index := self.find(name)) is not None:
            self.places.setdefault(index, []).append(address)

    def share(self, addresses: Iterable[str]) -> None:
        """Addresses with no names. One is everybody's; of several, the first is the first author's."""
        listed = list(names.distinct(map(affiliation, addresses)))
        if len(listed) == 1 or len(self.names) == 1:
            self.places |= {index: list(listed) for index in range(len(self.names))}
        elif listed:
            self.places[0] = listed[:1]

    def identify(self, pairs: str) -> None:
        """ORCIDs as `Name/0000-…; Name/0000-…`."""
        for name, number in _NAMED_ORCID.findall(pairs):
            index, orcid = self.find(" ".join(name.split())), global_id("orcid", "".join(number.split()))
            if index is not None and orcid:
                self._orcids.setdefault(index, set()).add(orcid)

    def authors(self) -> tuple[Author, ...]:
        ids = {index: tuple(found) for index, found in self._orcids.items() if len(found) == 1}
        return tuple(
            [
                names.from_printed(name, ids.get(index, ()), self.places.get(index, ()), self._family_first)
                for index, name in enumerate(self.names)
            ]
        )

    def _resembling(self, name: str) -> list[int]:
        if not self._by_family:
            for index, printed in enumerate(self.names):
                family, given = _halves(printed)
                self._by_family.setdefault(family, []).append((index, given))
        family, given = _halves(name)
        namesakes = self._by_family.get(family, ())
        return [index for index, other in namesakes if other.startswith(given) or given.startswith(other)]


def _halves(name: str) -> tuple[str, str]:
    """The family name, and the first given name or initial."""
    family, _, given = name.partition(",")
    first = given.split(None, 1)[0] if given.strip() else ""
    if len(first) <= 3 and first.isupper():
        first = first[0]
    return plain_words(family), plain_words(first).partition(" ")[0]
