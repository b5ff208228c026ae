"""The ids that the records give their people."""

import numpy as np

from ckg.loaders.identity.arrays import numbered
from ckg.loaders.identity.mentions import Mentions

# Schemes, in the order in which a person is shown by them. The first is that of the user's own ids.
_KNOWN_SCHEMES = ("id", "orcid", "openalex", "scopus", "dblp", "researcherid")
NATIVE, ORCID = 0, 1
_BITS = 62


class InputIds:
    """`mention`, `value` and `scheme` have an entry for each id on each mention."""

    def __init__(self, mentions: Mentions) -> None:
        entries = mentions.entries + [copy for copies in mentions.copies.values() for copy in copies]
        copied = [row for row, copies in mentions.copies.items() for _ in copies]
        native = [entry.id for entry in entries]
        others = [(place, one) for place, entry in enumerate(entries) if entry.ids for one in entry.ids]
        places = np.r_[
            np.flatnonzero(np.fromiter(map(bool, native), bool, len(native))),
            np.array([place for place, _ in others], np.int64),
        ]
        self.mention = np.r_[np.arange(len(mentions)), np.array(copied, np.int64)][places]
        self.value, self.values = numbered([*filter(None, native), *(one for _, one in others)])
        schemes = numbered([*_KNOWN_SCHEMES, *(one.partition(":")[0] for _, one in others)])[0]
        self.scheme = np.r_[np.full(len(places) - len(others), NATIVE), schemes[len(_KNOWN_SCHEMES) :]]
        self.bits = np.zeros(len(mentions), np.int64)  # for each mention, a bit for each of its schemes
        np.bitwise_or.at(self.bits, self.mention, 1 << self.scheme.clip(max=_BITS))

    @property
    def cover_all(self) -> bool:
        """Every mention has an id of one scheme, which leaves nothing to decide."""
        return bool(np.bitwise_and.reduce(self.bits))
