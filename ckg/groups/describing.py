"""What to say of a group: its label, who is central to it, and where it publishes."""

import numpy as np
from scipy import sparse

from ckg.matrices import Floats, Ints, membership, per_entry, row_products, shares, strongest, unit, with_values
from ckg.network.reading import Network
from ckg.store import Row
from ckg.text.phrases import LABEL_KEYWORDS, keywords, telling

_NAMED = 5
_TITLES_READ = 60_000  # for all groups together
_FEWEST_TITLES = 20  # of one group


def describe(network: Network, profiles: sparse.csr_array, groups: Ints) -> list[Row]:
    """For each group: name, size, central, venues, and its members' nodes and centralities, best first."""
    activity = np.log1p(np.diff(network.links.indptr))
    # Closeness alone would favour someone whose one paper happens to be typical.
    centrality = (_closeness(profiles, groups) * activity / activity.max()).round(4)
    members = np.split(np.lexsort((-centrality, groups)), np.bincount(groups).cumsum()[:-1])
    central = [[network.items[item]["name"] for item in items[:_NAMED]] for items in members]
    names = [", ".join(best[:LABEL_KEYWORDS]) for best in central] if network.of == "term" else named(network, groups)
    return [
        {
            "number": group + 1,
            "name": names[group],
            "central": central[group],
            "venues": venues,
            "nodes": [network.items[item]["node"] for item in members[group]],
            "centralities": centrality[members[group]].tolist(),
        }
        for group, venues in enumerate(_main_venues(network, groups))
    ]


def named(network: Network, groups: Ints) -> list[str]:
    """Labels from the titles of the documents that are most each group's own."""
    owned = _owned(network, groups)
    # Of equals, an even spread: ids often follow time or venue.
    owned.data += 1e-6 * np.random.default_rng(0).random(owned.nnz)
    chosen = strongest(owned, max(_FEWEST_TITLES, _TITLES_READ // owned.shape[0])).sign()
    documents = np.unique(chosen.indices)
    found, words = keywords([network.titles[document] for document in documents])
    everywhere, lengths = found.sum(axis=0), np.array([1 + word.count(" ") for word in words])
    # Frequent in the group, found mostly there, and rare in all. A phrase says more than a word.
    worth = np.log1p(len(documents) / everywhere) / everywhere * np.sqrt(lengths)
    strengths = ((chosen[:, documents] @ found).power(2) * worth).tolil()
    return [
        ", ".join(telling([words[column] for column in columns], np.array(values), LABEL_KEYWORDS)) or "(no words)"
        for columns, values in zip(strengths.rows, strengths.data, strict=True)
    ]


def _owned(network: Network, groups: Ints) -> sparse.csr_array:
    """Each group's share of each document in which it has at least half the part of any other."""
    parts = shares((membership(groups) @ network.links).T.tocsr())
    largest = per_entry(parts, parts.max(axis=1).toarray())
    owned = with_values(parts, parts.data * (parts.data > largest / 2))
    # A group that leads no document still has its members' documents.
    return (owned + parts @ sparse.diags_array(1.0 * (owned.sum(axis=0) == 0))).T.tocsr()


def _closeness(profiles: sparse.csr_array, groups: Ints) -> Floats:
    """The cosine of each item and its group's centre."""
    return row_products(profiles, np.arange(len(groups)), unit(membership(groups) @ profiles), groups)


def _main_venues(network: Network, groups: Ints) -> list[list[str]]:
    """By the group's papers in a venue, times its share of that venue."""
    papers = _owned(network, groups) @ network.venues.T
    weights = strongest(papers * shares(papers.T).T, _NAMED).tolil()
    return [
        [network.venue_names[venues[place]] for place in np.argsort(np.negative(values), kind="stable")]
        for venues, values in zip(weights.rows, weights.data, strict=True)
    ]
