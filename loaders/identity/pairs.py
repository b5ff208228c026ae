"""The pairs of sets of mentions that could be one person, each with the odds that it is."""

from dataclasses import dataclass

import numpy as np

from ckg.loaders.identity.arrays import Floats, Ints, look_up, matrix, neighbours, row_of_entries
from ckg.loaders.identity.evidence import Evidence
from ckg.loaders.identity.name_table import NameTable
from ckg.loaders.identity.names import Fit

_ALL_PAIRS = (
    24  # sets of one name are all compared up to this many; beyond it, those with something in common
)
_PER_TRAIT = 3

# A logistic model of "one person": the log odds are the sum of weight × measure.
WEIGHTS = {'constant': -9.5, 'smaller': -0.16, 'larger': -0.17, 'coauthors': 0.46, 'short_coauthors': 0.25, 'topic': 2.1, 'close_topic': 2.9, 'venue': 1.75, 'both_employed': -1.5, 'affiliation': 3.6, 'organization': 2.4, 'years_apart': -0.05, 'name_chance': -0.74, 'rare':0.2,'few_sets':0.5,'shorter': -0.3, 'loose': -4, 'profile': 2.0}


@dataclass(frozen=True)
class Pairs:
    a: Ints  # the mention that stands for the smaller set
    b: Ints
    measures: dict[str, Floats]
    log_odds: Floats


def weigh(rows: Ints, labels: Ints, schemes: Ints, names: NameTable, evidence: Evidence) -> Pairs:
    """Compare the sets of these mentions. Sets whose `schemes` (bits, by label) overlap are not compared."""
    heads, sets = np.unique(labels[rows], return_inverse=True)
    # A unit is the mentions of one set that have one name.
    units, unit_of_row = np.unique(sets * len(names.names) + names.of_mention[rows], return_inverse=True)
    unit_set, unit_name = np.divmod(units, len(names.names))
    size = np.bincount(sets)
    x, y = _candidates(rows, unit_of_row, unit_name, size[unit_set], names, evidence)
    a, b = unit_set[x], unit_set[y]
    fit = look_up(names.fits, unit_name[x], unit_name[y])
    kept = np.flatnonzero((a != b) & (fit > 0) & (schemes[heads[a]] & schemes[heads[b]] == 0))
    x, y, a, b, fit = unit_name[x[kept]], unit_name[y[kept]], a[kept], b[kept], fit[kept]
    swap = (size[a] > size[b]) | ((size[a] == size[b]) & (a < b))
    a, b = np.where(swap, b, a), np.where(swap, a, b)
    chance = np.maximum(names.log_chance[x], names.log_chance[y])
    # Two sets are judged by the most telling of their names that fit.
    order = np.argsort(chance + 10 * (fit == Fit.LOOSE), kind="stable")
    best = order[np.unique((a * len(heads) + b)[order], return_index=True)[1]]
    a, b, x, y, fit = a[best], b[best], x[best], y[best], fit[best]
    measures = evidence.compare(rows, sets, a, b)
    measures["constant"] = np.ones(len(a))
    measures["name_chance"] = chance[best]
    measures["shorter"] = (fit == Fit.SHORTER).astype(np.float64)
    measures["loose"] = (fit == Fit.LOOSE).astype(np.float64)
    bearers = np.bincount(unit_name)
    measures["few_sets"] = 2 / np.maximum(bearers[x] + bearers[y] * (x != y), 2)
    measures["rare"] = (-chance[best] - 12).clip(0, 4)
    log_odds = np.sum([weight * measures[measure] for measure, weight in WEIGHTS.items()], axis=0)
    return Pairs(heads[a], heads[b], measures, log_odds)


def _candidates(
    rows: Ints, unit_of_row: Ints, name: Ints, size: Ints, names: NameTable, evidence: Evidence
) -> tuple[Ints, Ints]:
    """Pairs of units, a bounded number for each mention."""
    block = names.block[name]
    order = np.lexsort((-size, name, block))
    first, second = neighbours(block[order], _ALL_PAIRS)
    largest_of_name = order[
        np.maximum.accumulate(np.arange(len(order)) * (np.diff(name[order], prepend=-1) != 0))
    ]
    found = [(order[first], order[second]), (order, largest_of_name)]
    crowded = np.bincount(block)[block[unit_of_row]] > _ALL_PAIRS
    members = matrix(unit_of_row[crowded], rows[crowded], (len(name), len(names.of_mention)))[order]
    for kind in ("short_coauthors", "affiliation", "topic", "venue"):
        holders = (members @ evidence.tables[kind]).T.tocsr()
        unit = order[holders.indices]
        first, second = neighbours(row_of_entries(holders) * len(names.names) + block[unit], _PER_TRAIT)
        found.append((unit[first], unit[second]))
    return np.concatenate([x for x, _ in found]), np.concatenate([y for _, y in found])
