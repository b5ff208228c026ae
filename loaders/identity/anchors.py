"""How a decision points at a mention, so that it finds it again in other exports.

An anchor is the mention's ids, joined by spaces, and for an author ` @` and the publication's id.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

import numpy as np

from ckg.loaders.identity.mentions import Mentions
from ckg.text.names import Fit, Name, fit

_MENTION_ID = re.compile(r"(.*)-([0-9a-f]{8})(-\d+)?")


def parse(anchor: str) -> tuple[list[re.Match[str]], str]:
    """Its mention ids, each in three groups: name, stamp and number. Then the publication's id, if any."""
    joined, _, publication = anchor.partition(" @")
    return [parts for parts in map(_MENTION_ID.fullmatch, joined.split(" ")) if parts], publication


class Locator:
    def __init__(self, mentions: Mentions) -> None:
        self._mentions = mentions
        self._row_of = dict(zip(mentions.ids, range(len(mentions)), strict=True))
        self._row_of.update((one, row) for row in mentions.copies for one in mentions.ids[row].split(" "))

    def rows(self, anchors: Iterable[str]) -> list[int]:
        """Those of the mentions that are loaded."""
        return [row for row in map(self._row, anchors) if row is not None]

    def _row(self, anchor: str) -> int | None:
        """By id; else by a name that fits, under the same title or on the publication with the same id."""
        ids, publication = parse(anchor)
        for parts in ids:
            if (row := self._row_of.get(parts[0])) is not None:
                # Papers with one title and year number their mentions, and a load may shift the numbers.
                is_numbered = f"{parts[1]}-{parts[2]}-2" in self._row_of
                shifted = self._fitting(parts[1], publication) if is_numbered else None
                return row if shifted is None else shifted
        for parts in ids:
            for key in (publication,) if parts[3] else (parts[2], publication):
                if (row := self._fitting(parts[1], key)) is not None:
                    return row
        return None

    def _fitting(self, slug: str, document_key: str) -> int | None:
        """The one mention on these documents whose name fits."""
        *given, family = slug.split("-")
        name, mentions = Name(tuple(given), (family,), "", ""), self._mentions
        rows = [
            row
            for document in self._documents.get(document_key, ())
            for row in range(*np.searchsorted(mentions.document, (document, document + 1)))
            if fit(name, mentions.name(row)) > Fit.LOOSE
        ]
        return rows[0] if len(rows) == 1 else None

    @cached_property
    def _documents(self) -> dict[str, list[int]]:
        """By the stamp of their title, and by id."""
        found: defaultdict[str, list[int]] = defaultdict(list)
        for document, stamp in enumerate(self._mentions.stamps):
            found[stamp[1:]].append(document)
        for document, work in enumerate(self._mentions.works):
            for one in (work.id, *work.aliases):
                found[one].append(document)
        return found
