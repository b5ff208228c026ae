"""The pairs of sets of mentions that could be one person, each with the odds that it is."""

from dataclasses import dataclass

import numpy as np

from ckg.loaders.identity import odds
from ckg.loaders.identity.arrays import first_of_each, neighbours
from ckg.loaders.identity.evidence import Evidence
from ckg.loaders.identity.mentions import Mentions
from ckg.loaders.identity.name_table import NameTable
from ckg.matrices import Floats, Ints, look_up, pair_counts, row_of_entries
from ckg.text.names import Fit

# Each set is compared with this many others of its name; beyond that, with a few for each thing that it has.
_ALL_PAIRS = 24
_PER_TRAIT = 3


@dataclass(frozen=True)
class Pairs:
    a: Ints  # the mention that stands for the smaller set
    b: Ints
    measures: dict[str, Floats]
    log_odds: Floats

    def measures_of(self, pair: int) -> dict[str, float]:
        return {measure: float(values[pair]) for measure, values in self.measures.items()}


class Judge:
    def __init__(self, mentions: Mentions) -> None:
        self.names = NameTable(mentions)
        self.evidence = Evidence(mentions, self.names)

    def weigh(
        self, rows: Ints, labels: Ints, schemes: Ints | None = None, only: tuple[Ints, Ints] | None = None
    ) -> Pairs:
        """Compare the sets of these mentions, or `only` some pairs of labels.

        Sets whose `schemes` (bits, by label) overlap are not compared.
        """
        names = self.names
        heads, sets = np.unique(labels[rows], return_inverse=True)
        size = np.bincount(sets)
        # A unit is the mentions of one set that have one name.
        units, unit_of_row = np.unique(sets * len(names.names) + names.of_mention[rows], return_inverse=True)
        unit_set, unit_name = np.divmod(units, len(names.names))
        if only:
            units_of = pair_counts(heads[unit_set], np.arange(len(units)), (len(labels), len(units)))
            x, y = (units_of[only[0]].T @ units_of[only[1]]).nonzero()
        else:
            x, y = self._candidates(rows, unit_of_row, unit_name, size[unit_set])
        a, b = unit_set[x], unit_set[y]
        is_open = a != b if schemes is None else (a != b) & (schemes[heads[a]] & schemes[heads[b]] == 0)
        x, y, a, b = unit_name[x[is_open]], unit_name[y[is_open]], a[is_open], b[is_open]
        fit = look_up(names.fits, x, y)
        x, y, a, b, fit = x[fit > 0], y[fit > 0], a[fit > 0], b[fit > 0], fit[fit > 0]
        swap = (size[a] > size[b]) | ((size[a] == size[b]) & (a < b))
        a, b = np.where(swap, b, a), np.where(swap, a, b)
        chance = np.maximum(names.log_chance[x], names.log_chance[y])
        # Two sets are judged by the most telling of their names that fit.
        best = first_of_each(a * len(heads) + b, chance + 10 * (fit == Fit.LOOSE))
        a, b, x, y, fit = a[best], b[best], x[best], y[best], fit[best]
        measures = self.evidence.compare(rows, sets, a, b)
        measures["name_chance"] = chance[best]
        initials = names.abbreviated[x] | names.abbreviated[y]
        measures["initials"] = initials.astype(np.float64)
        measures["shorter"] = ((fit == Fit.SHORTER) & ~initials).astype(np.float64)
        measures["loose"] = (fit == Fit.LOOSE).astype(np.float64)
        return Pairs(heads[a], heads[b], measures, odds.log_odds(measures))

    def _candidates(self, rows: Ints, unit_of_row: Ints, name: Ints, size: Ints) -> tuple[Ints, Ints]:
        """Pairs of units, a bounded number for each mention."""
        block = self.names.block[name]
        order = np.lexsort((-size, name, block))
        first, second = neighbours(block[order], _ALL_PAIRS)
        starts = np.arange(len(order)) * (np.diff(name[order], prepend=-1) != 0)
        largest_of_name = order[np.maximum.accumulate(starts)]
        found = [(order[first], order[second]), (order, largest_of_name)]
        crowded = np.bincount(block)[block[unit_of_row]] > _ALL_PAIRS
        members = pair_counts(unit_of_row[crowded], rows[crowded], (len(name), len(self.names.of_mention)))[order]
        for kind in ("coauthors", "affiliation", "topic", "venue"):
            holders = (members @ self.evidence.tables[kind]).T.tocsr()
            unit = order[holders.indices]
            first, second = neighbours(row_of_entries(holders) * len(self.names.names) + block[unit], _PER_TRAIT)
            found.append((unit[first], unit[second]))
        return np.concatenate([x for x, _ in found]), np.concatenate([y for _, y in found])
