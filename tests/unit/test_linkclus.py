from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import sparse

from ckg.groups.clarans import clarans
from ckg.groups.linkage import Linkage
from ckg.groups.linkclus import cut, linkclus
from ckg.groups.methods import find_groups
from ckg.groups.patterns import tight_groups
from ckg.groups.profiles import profiles
from ckg.groups.simtree import MOST_CHILDREN
from ckg.network.reading import Network


def network(people, venues=None, of="person"):
    people = sparse.csr_array(people, dtype=float)
    nothing = sparse.csr_array((0, people.shape[1]))
    venues = nothing if venues is None else sparse.csr_array(venues, dtype=float)
    links = people if of == "person" else venues
    return Network(of, [{}] * links.shape[0], links, people, venues, nothing, [], [], people.shape[1])


@pytest.fixture(scope="module")
def planted():
    """400 people in 4 fields. One author in ten strays into another field."""
    random = np.random.default_rng(0)
    people, venues = np.zeros((400, 1600)), np.zeros((12, 1600))
    for paper in range(1600):
        fields = np.where(random.random(2) < 0.1, random.integers(4, size=2), paper % 4)
        people[[paper % 400, *(4 * random.integers(100, size=2) + fields)], paper] = 1
        venues[paper % 4 + 4 * random.integers(3), paper] = 1
    return linkclus(Linkage.among_kinds(network(people, venues), terms=False), 0.8)


def test_frequent_patterns_become_groups():
    transactions = [[0, 2, 4], [0, 2, 4], [0, 2], [1, 3, 5], [1, 3, 5], [4, 5]]
    links = sparse.csr_array([[float(row in held) for held in transactions] for row in range(6)])
    groups = tight_groups(links, 3)
    assert {tuple(np.flatnonzero(groups == group)) for group in groups} == {(0, 2, 4), (1, 3, 5)}


def test_the_tree_keeps_its_bounds_and_finds_the_fields(planted):
    assert len(planted.levels) == 3
    assert all(np.bincount(level.parents).max() <= MOST_CHILDREN for level in planted.levels)
    groups = cut(planted, 4)
    assert sum(np.bincount(np.flatnonzero(groups == group) % 4).max() for group in range(4)) > 360


def test_similarity_is_the_ratios_up_both_branches_times_that_of_the_siblings(planted):
    def along_the_path(a, b):
        product = 1
        for level in planted.levels:
            if level.parents[a] == level.parents[b]:
                return product * level.siblings[a, b]
            product *= level.ratios[a] * level.ratios[b]
            a, b = level.parents[a], level.parents[b]
        raise AssertionError

    expected = [along_the_path(7, other) if other != 7 else 1 for other in range(400)]
    assert planted.similarity_to(7) == pytest.approx(expected)
    best = planted.most_similar(3, np.arange(400) % 2 == 0)[[7]]
    assert sorted(best.data) == pytest.approx(sorted(expected[::2])[-3:])


def test_clarans_reaches_the_best_medoids():
    points = np.random.default_rng(0).random((14, 2))
    similarity = 2 - np.linalg.norm(points[:, None] - points, axis=2)
    best = max(combinations(range(14), 3), key=lambda medoids: similarity[list(medoids)].max(axis=0).sum())
    found, expected = clarans(similarity.__getitem__, 14, 3), similarity[list(best)].argmax(axis=0)
    assert ((found[:, None] == found) == (expected[:, None] == expected)).all()


@settings(max_examples=25)
@given(
    st.lists(st.sets(st.integers(0, 5), min_size=1), min_size=1, max_size=20),
    st.sampled_from(["consensus", "clarans", "recom", "linkclus", "linkclus-clarans"]),
    st.none() | st.integers(1, 20),
)
def test_any_small_network_is_grouped_largest_first(written, method, k):
    links = network([[paper in papers for paper in range(6)] for papers in written])
    k = k and min(k, len(written))
    groups = find_groups(
        links,
        profiles(links),
        method,
        k,
        False,
        None,
        lambda: linkclus(Linkage.among_kinds(links, False), 0.8),
    )
    sizes = np.bincount(groups).tolist()
    assert sum(sizes) == len(written)
    assert sizes == sorted(sizes, reverse=True)
    assert len(sizes) == k if k and method == "consensus" else len(sizes) <= (k or 8)
