"""The distinct names of the records: how common each is, and which could be one person's."""

from functools import cache

import numpy as np
from scipy import sparse

from ckg.loaders.identity.arrays import components, numbered
from ckg.loaders.identity.mentions import Mentions
from ckg.text.names import Fit, block_key, fit, fitting_pairs
from ckg.text.names.rarity import Rarity


class NameTable:
    """Arrays have an entry a distinct name, except `of_mention`, and `short_log_chance`: one a short form."""

    def __init__(self, mentions: Mentions) -> None:
        of_spelling = numbered([name.key for name in mentions.names])[0]
        self.of_mention = of_spelling[mentions.spelling]
        # Of Jung Yun and Jungyun, the one in more words also fits J. Y.
        longest_first = np.argsort([-len(name.given) for name in mentions.names], kind="stable")
        chosen = longest_first[np.unique(of_spelling[longest_first], return_index=True)[1]]
        self.names = names = [mentions.names[spelling] for spelling in chosen]
        self.short_form = numbered([block_key(name) for name in names])[0]  # initial and surname
        rarity = Rarity(names)
        self.log_chance = np.array([rarity.of(name) for name in names])
        bearers = np.unique(self.short_form, return_index=True)[1].tolist()
        self.short_log_chance = np.array([rarity.of_initial_and_surname(names[one]) for one in bearers])
        self.abbreviated = np.array([name.abbreviated for name in names], bool)
        a, b, fits = np.array(list(fitting_pairs(names)), np.int32).reshape(-1, 3).T
        one_way = sparse.csr_array((fits, (a, b)), shape=(len(names),) * 2)
        self.fits = (one_way + one_way.T + sparse.eye_array(len(names), dtype=np.int32) * Fit.SAME).tocsr()
        self.block = components(a.astype(np.int64), b.astype(np.int64), len(names))
        self.contradict = cache(self._contradict)

    def _contradict(self, a: int, b: int) -> bool:
        """John and Jane Smith do. A name with another surname may be a former one, so it does not."""
        return bool(self.short_form[a] == self.short_form[b]) and not fit(self.names[a], self.names[b])
