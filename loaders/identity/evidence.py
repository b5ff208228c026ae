"""What surrounds each mention (co-authors, topic, venue, affiliation), and how alike two sets are in it."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from scipy import sparse

from ckg.loaders.identity.affiliations import is_institution
from ckg.loaders.identity.arrays import Floats, Ints, matrix, neighbours, numbered, row_of_entries, row_products
from ckg.loaders.identity.mentions import Mentions
from ckg.loaders.identity.name_table import NameTable
from ckg.loaders.identity.spellings import organizations
from ckg.text.terms import count_terms

_COAUTHOR_REACH = 20  # on a paper with hundreds of authors, only those listed nearby
_PROFILE_CHARACTERS = 5000
_USUAL_GAP = 10  # years between two papers of one person


class Evidence:
    """Each table has a row a mention."""

    def __init__(self, mentions: Mentions, names: NameTable) -> None:
        self.document = document = mentions.document
        records = [work.record for work in mentions.works]
        profiles = mentions.profiles
        first, second = neighbours(document, _COAUTHOR_REACH)
        mention, coauthor = np.r_[first, second], names.of_mention[np.r_[second, first]]
        shape = (len(mentions), len(names.names))
        topics = [" ".join((record.title, *record.keywords)) for record in records]
        topics += [" ".join(text for _, text in one.sections)[:_PROFILE_CHARACTERS] for one in profiles]
        affiliations = ["; ".join(entry.affiliations) for entry in mentions.entries]
        self.tables = {
            "coauthors": matrix(mention, coauthor, shape),
            "short_coauthors": matrix(mention, names.short_form[coauthor], shape),
            "topic": _term_vectors(topics)[document],
            "venue": _term_vectors([one.venue or "" for one in records] + [""] * len(profiles))[document],
            "affiliation": _term_vectors(affiliations),
            "organization": _organizations(affiliations),
        }
        short_chance = np.zeros(shape[1])
        short_chance[names.short_form] = names.short_log_chance
        self._rarity = {"coauthors": _rarity(names.log_chance), "short_coauthors": _rarity(short_chance)}
        self._first_profile = len(mentions) - len(profiles)
        years = [record.year or np.nan for record in records] + [np.nan] * len(profiles)
        self._year = np.array(years, np.float64)[document]

    def compare(self, rows: Ints, sets: Ints, a: Ints, b: Ints) -> dict[str, Floats]:
        """Measures of the pairs of sets `a` (the smaller) and `b`, where mention rows[i] is in sets[i]."""
        size = np.bincount(sets)
        members = matrix(sets, rows, (len(size), len(self.document)))
        measures = {"smaller": np.log(size[a]), "larger": np.log(size[b])}
        for kind, table in self.tables.items():
            summed = members @ table
            if kind in self._rarity:
                summed.data = self._rarity[kind][summed.indices]
                measures[kind] = np.log1p(row_products(summed, a, b))
                continue
            norm = np.sqrt(np.bincount(row_of_entries(summed), summed.data**2, len(size)))
            both = norm[a] * norm[b]
            measures[kind] = np.sqrt(row_products(summed, a, b) / np.maximum(both, 1e-9))
            if kind == "organization":
                measures["both_employed"] = (both > 0).astype(np.float64)
        measures["close_topic"] = measures["topic"] ** 2
        first, last = np.full(len(size), np.nan), np.full(len(size), np.nan)
        np.fmin.at(first, sets, self._year[rows])
        np.fmax.at(last, sets, self._year[rows])
        gap = np.nan_to_num(np.maximum(first[a] - last[b], first[b] - last[a]))
        measures["years_apart"] = (gap - _USUAL_GAP).clip(0)
        profiled = np.bincount(sets, rows >= self._first_profile) > 0
        measures["profile"] = (profiled[a] != profiled[b]).astype(np.float64)
        return measures


def _rarity(log_chance: Floats) -> Floats:
    """Squared, as in a dot product, this is how many times rarer than one in 200 a name is, up to 800."""
    return np.exp((-log_chance).clip(0, 12) / 2) / np.sqrt(200)


def _organizations(affiliations: Sequence[str]) -> sparse.csr_array:
    """A bare department is left out: it neither agrees nor disagrees with a university."""
    named = organizations(Counter(filter(None, affiliations)), ())
    named = {text: tuple(filter(is_institution, names)) for text, names in named.items()}
    held = [(row, name) for row, text in enumerate(affiliations) if text for name in named[text]]
    rows = np.array([row for row, _ in held], np.int64)
    return matrix(rows, numbered([name for _, name in held])[0], (len(affiliations), len(held) + 1))


def _term_vectors(texts: Sequence[str]) -> sparse.csr_array:
    """TF-IDF rows of unit length. Each distinct text is read once."""
    vectors = count_terms(list(dict.fromkeys(texts))).counts.astype(np.float32)
    vectors.sum_duplicates()
    spread = np.bincount(vectors.indices, minlength=vectors.shape[1])
    vectors.data = np.log1p(vectors.shape[0] / spread[vectors.indices]).astype(np.float32)
    row = row_of_entries(vectors)
    vectors.data /= np.sqrt(np.bincount(row, vectors.data**2))[row]
    return vectors[numbered(texts)[0]]
