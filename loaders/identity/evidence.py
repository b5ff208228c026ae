"""What surrounds each mention (co-authors, topic, venue, affiliation), and how alike two sets are in it."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from scipy import sparse

from ckg.loaders.identity.affiliations import is_institution, key_of
from ckg.loaders.identity.arrays import neighbours, numbered
from ckg.loaders.identity.mentions import Mentions
from ckg.loaders.identity.name_table import NameTable
from ckg.loaders.identity.spellings import organizations
from ckg.matrices import Floats, Ints, lengths, pair_counts, row_of_entries, row_products, unit
from ckg.text.terms import count_terms

_COAUTHOR_REACH = 20  # on a paper with hundreds of authors, only those listed nearby
_PROFILE_CHARACTERS = 5000
_USUAL_GAP = 10  # years between two papers of one person
_KINDRED = 3.0  # in log odds: people with one name tend to have co-authors with like names
_WORLD = 13.0  # the log of the number of names among which the model expects a namesake
_CLOSENESS = (2.0, 6.0)
_ONCE_FOUND = 0.6  # of that closeness is left when a profile has some of its papers


class Evidence:
    """Each table has a row a mention."""

    def __init__(self, mentions: Mentions, names: NameTable) -> None:
        self.document = document = mentions.document
        records = [work.record for work in mentions.works]
        profiles = mentions.profiles
        first, second = neighbours(document, _COAUTHOR_REACH)
        mention, coauthor = np.r_[first, second], names.of_mention[np.r_[second, first]]
        shape = (len(mentions), len(names.names))
        self.coauthor_names = pair_counts(mention, coauthor, shape)
        topics = [" ".join((record.title, *record.keywords)) for record in records]
        topics += [" ".join(text for _, text in one.sections)[:_PROFILE_CHARACTERS] for one in profiles]
        affiliation, affiliations = numbered(["; ".join(entry.affiliations) for entry in mentions.entries])
        self.tables = {
            # By initial and surname, since exports differ in how they print the rest.
            "coauthors": pair_counts(mention, names.short_form[coauthor], shape),
            "topic": _term_vectors(topics)[document],
            "venue": _term_vectors([one.venue or "" for one in records] + [""] * len(profiles))[document],
            "affiliation": _term_vectors(affiliations)[affiliation],
            "organization": _organizations(affiliations)[affiliation],
        }
        self._coauthor_chance = names.short_log_chance
        self._first_profile = len(mentions) - len(profiles)
        self._year = np.where(years := mentions.years(), years, np.nan)
        # Staff are loaded because they are expected in the records: the fewer the names, the fewer namesakes.
        self._closeness = np.clip(_WORLD - np.log(len(names.names) + 1), *_CLOSENESS)

    def compare(self, rows: Ints, sets: Ints, a: Ints, b: Ints) -> dict[str, Floats]:
        """Measures of the pairs of sets `a` (the smaller) and `b`, where mention rows[i] is in sets[i]."""
        size = np.bincount(sets)
        members = pair_counts(sets, rows, (len(size), len(self.document)))
        summed = {kind: members @ table for kind, table in self.tables.items()}
        summed["coauthors"] = summed["coauthors"].sqrt()
        measures = {kind: np.sqrt(_cosines(table, a, b)) for kind, table in summed.items()}
        measures["rare_coauthors"] = np.sqrt(self._surprise(summed["coauthors"], a, b))
        measures["smaller"], measures["larger"] = np.log(size[a]), np.log(size[b])
        measures["close_topic"] = measures["topic"] ** 2
        measures["broad_topic"] = measures["topic"] * measures["larger"]
        is_employed = np.diff(summed["organization"].indptr) > 0
        both_employed = is_employed[a] & is_employed[b]
        measures["both_employed"] = both_employed.astype(np.float64)
        first, last = np.full(len(size), np.nan), np.full(len(size), np.nan)
        np.fmin.at(first, sets, self._year[rows])
        np.fmax.at(last, sets, self._year[rows])
        gap = np.nan_to_num(np.maximum(first[a] - last[b], first[b] - last[a]))
        measures["years_apart"] = (gap - _USUAL_GAP).clip(0)
        profiles = np.bincount(sets, rows >= self._first_profile)
        expected = self._closeness * (profiles > 0) * np.where(profiles == size, 1, _ONCE_FOUND)
        elsewhere = both_employed & (measures["organization"] == 0)
        measures["profile"] = np.abs(expected[a] - expected[b]) * ~elsewhere
        return measures

    def _surprise(self, coauthors: sparse.csr_array, a: Ints, b: Ints) -> Floats:
        """Summed over shared co-authors: the log of how unlikely it is that `b` has the name by chance."""
        draws = np.diff(coauthors.indptr)[row_of_entries(coauthors)]
        surprise = coauthors.copy()
        surprise.data = (-self._coauthor_chance[coauthors.indices] - np.log(draws) - _KINDRED).clip(0)
        return row_products(coauthors.sign(), a, surprise, b)


def _cosines(table: sparse.csr_array, a: Ints, b: Ints) -> Floats:
    norm = lengths(table)
    cosines: Floats = row_products(table, a, table, b) / np.maximum(norm[a] * norm[b], 1e-9)
    return cosines


def _organizations(affiliations: Sequence[str]) -> sparse.csr_array:
    """A bare department is left out: it neither agrees nor disagrees with a university."""
    named = organizations(Counter(affiliations), ())
    # In any order of words: as evidence, Tulsa Univ. is the University of Tulsa.
    keys = {name: frozenset(key_of(name)) for name in set().union(*named.values()) if is_institution(name)}
    held = [(row, keys[name]) for row, text in enumerate(affiliations) for name in named[text] if name in keys]
    rows = np.array([row for row, _ in held], np.int64)
    return pair_counts(rows, numbered([key for _, key in held])[0], (len(affiliations), len(held) + 1))


def _term_vectors(texts: Sequence[str]) -> sparse.csr_array:
    """TF-IDF rows of unit length. Each distinct text is read once."""
    numbers, distinct = numbered(texts)
    vectors = count_terms(distinct).counts.astype(np.float32)
    vectors.sum_duplicates()
    spread = np.bincount(vectors.indices, minlength=vectors.shape[1])
    vectors.data = np.log1p(vectors.shape[0] / spread[vectors.indices]).astype(np.float32)
    return unit(vectors)[numbers]
