"""What surrounds each mention (co-authors, topic, venue, affiliation), and how alike two sets are in it."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse

from ckg.loaders.identity.arrays import matrix, neighbours, numbered, row_of_entries, row_products
from ckg.loaders.identity.clusters import Floats, Ints
from ckg.loaders.identity.mentions import Mentions
from ckg.loaders.identity.name_table import NameTable
from ckg.text.terms import count_terms

_COAUTHOR_REACH = 20  # on a paper with hundreds of authors, only those listed nearby
_PROFILE_CHARACTERS = 5000


class Evidence:
    """Each table has a row a mention."""

    def __init__(self, mentions: Mentions, names: NameTable) -> None:
        self.document = document = np.array(mentions.document, np.int64)
        records = [work.record for work in mentions.works]
        blanks = [""] * len(mentions.profiles)
        first, second = neighbours(document, _COAUTHOR_REACH)
        mention, coauthor = np.r_[first, second], names.of_mention[np.r_[second, first]]
        shape = (len(mentions), len(names.names))
        topics = [" ".join((record.title, *record.keywords)) for record in records]
        topics += [
            " ".join(text for _, text in one.sections)[:_PROFILE_CHARACTERS] for one in mentions.profiles
        ]
        self.coauthors = matrix(mention, coauthor, shape)
        short_chance = np.zeros(shape[1])
        short_chance[names.short_form] = names.short_log_chance
        self._surprise = {"coauthors": -names.log_chance, "short_coauthors": -short_chance}
        self.tables = {
            "coauthors": self.coauthors,
            "short_coauthors": matrix(mention, names.short_form[coauthor], shape),
            "topic": _term_vectors(topics)[document],
            "venue": _term_vectors([record.venue or "" for record in records] + blanks)[document],
            "affiliation": _term_vectors([" ".join(entry.affiliations) for entry in mentions.entries]),
        }
        years = [record.year or np.nan for record in records] + [np.nan] * len(blanks)
        self._year = np.array(years, np.float64)[document]

    def compare(self, rows: Ints, sets: Ints, a: Ints, b: Ints) -> dict[str, Floats]:
        """Measures of the pairs of sets `a` and `b`, where mention rows[i] is in sets[i]."""
        count = int(sets.max()) + 1
        members = matrix(sets, rows, (count, len(self.document)))
        size = np.bincount(sets)
        measures = {
            "smaller": np.log(np.minimum(size[a], size[b])),
            "larger": np.log(np.maximum(size[a], size[b])),
        }
        for kind, table in self.tables.items():
            summed = members @ table
            if kind in self._surprise:
                summed.data = np.exp(self._surprise[kind][summed.indices].clip(0, 12) / 2 - 6)
            norm = np.sqrt(np.bincount(row_of_entries(summed), summed.data**2, count))
            product = row_products(summed, a, b)
            both = norm[a] * norm[b]
            measures[f"has_{kind}"] = (both > 0).astype(np.float64)
            if kind in self._surprise:
                measures[kind] = np.log1p(product * 1000)
                measures[kind + "_cos"] = np.sqrt(product / np.maximum(both, 1e-9))
            else:
                measures[kind] = product / np.maximum(both, 1e-9)
                measures[kind + "_sqrt"] = np.sqrt(measures[kind])
        first, last = np.full(count, np.nan), np.full(count, np.nan)
        np.fmin.at(first, sets, self._year[rows])
        np.fmax.at(last, sets, self._year[rows])
        gap = np.nan_to_num(np.maximum(first[a] - last[b], first[b] - last[a]))
        measures["years_apart"] = np.log1p(gap.clip(0))
        return measures


def _term_vectors(texts: Sequence[str]) -> sparse.csr_array:
    """TF-IDF rows of unit length. Each distinct text is read once."""
    number = numbered(texts)
    vectors = count_terms(list(dict.fromkeys(texts))).counts.astype(np.float32)
    vectors.sum_duplicates()
    spread = np.bincount(vectors.indices, minlength=vectors.shape[1])
    vectors.data = np.log1p(vectors.shape[0] / spread[vectors.indices]).astype(np.float32)
    row = row_of_entries(vectors)
    vectors.data /= np.sqrt(np.bincount(row, vectors.data**2))[row]
    return vectors[number]
