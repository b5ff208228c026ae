import json
import random
from itertools import combinations
from statistics import fmean

import pandas as pd
import pytest
from sklearn.metrics import normalized_mutual_info_score

from ckg.errors import CkgError


def measures(graph, found, truth):
    return dict(graph.evaluate_groups(found, truth).itertuples(index=False))


def bcubed_precision(ours, theirs):
    """Amigó et al.'s extension to overlapping groups, item by item."""
    return fmean(
        fmean(min(len(ours[a] & ours[b]), len(theirs[a] & theirs[b])) / len(ours[a] & ours[b]) for b in mates)
        for a in ours
        for mates in [[b for b in ours if ours[a] & ours[b]]]
    )


def pair_precision(ours, theirs):
    return fmean(bool(theirs[a] & theirs[b]) for a, b in combinations(ours, 2) if ours[a] & ours[b])


@pytest.mark.parametrize("most_labels", [1, 3])
def test_measures_equal_their_definitions(module_graph, most_labels):
    rng = random.Random(most_labels)
    found, truth = ({n: set(rng.sample(range(6), rng.randint(1, most_labels))) for n in range(40)} for _ in "ab")
    got = measures(module_graph, found, truth)
    for family, measure in (("bcubed", bcubed_precision), ("pairwise", pair_precision)):
        precision, recall = measure(found, truth), measure(truth, found)
        expected = [precision, recall, 2 * precision * recall / (precision + recall)]
        assert [got[f"{family}_{part}"] for part in ("precision", "recall", "f")] == pytest.approx(expected)
    assert got["pair_accuracy"] == pytest.approx(pair_precision(found, truth))
    if most_labels == 1:
        flat = [[min(one) for one in side.values()] for side in (found, truth)]
        assert got["nmi"] == pytest.approx(normalized_mutual_info_score(*flat))


def test_mentions_are_also_scored_one_name_at_a_time(module_graph, tmp_path, cli):
    found, truth = tmp_path / "found.json", tmp_path / "truth.csv"
    found.write_text(json.dumps([{"publication": n, "position": 0, "person": p} for n, p in enumerate("aabbx")]))
    truth.write_text("The truth\n\nPublication;Position;Name;Person\n0;0;A;1\n1;0;A;1\n2;0;B;2\n3;0;B;3\n9;0;B;3\n")
    done = cli("evaluate", "groups", found, truth, "--format", "json")
    got = {row["measure"]: row["value"] for row in json.loads(done.stdout)}
    assert got["bcubed_f"] == pytest.approx(6 / 7)
    assert got["bcubed_f_by_name"] == pytest.approx((1 + 2 / 3) / 2)
    assert (got["items"], got["missing_items"]) == (4, 1)
    assert "1 of 5" in done.stderr


def test_each_query_numbers_its_own_groups(module_graph):
    found = pd.DataFrame({"query": list("aabb"), "url": list("uvuv"), "group": 1})
    assert measures(module_graph, found, found.assign(person=list("xxyy")))["bcubed_f"] == 1


def test_an_item_without_a_group_stands_alone(module_graph):
    got = measures(module_graph, {"a": None, "b": None}, {"a": "x", "b": "x"})
    assert (got["bcubed_precision"], got["bcubed_recall"]) == (1, 0.5)
    assert pd.isna(got["pairwise_precision"])


@pytest.mark.parametrize(
    ("found", "message"),
    [
        ({"other": 1}, "no id in common"),
        ({}, "no rows"),
        (pd.DataFrame({"id": ["a"], "colour": ["red"]}), "no column holds the groups"),
        (pd.DataFrame({"thing": ["a"], "group": [1]}), "do not name their items alike"),
    ],
)
def test_tables_that_cannot_be_compared_say_why(module_graph, found, message):
    with pytest.raises(CkgError, match=message):
        module_graph.evaluate_groups(found, {"a": "x"})
