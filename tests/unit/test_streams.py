import random

import networkx as nx
import numpy as np
import pytest

from ckg.errors import CkgError
from ckg.evaluation.summaries import score
from ckg.streams import clustering
from ckg.streams.changes import find_changes
from ckg.streams.clustering import Stream, cluster, final_names, pyramid
from ckg.streams.items import Item
from ckg.streams.selection import coarsest_period
from ckg.streams.summary import lexrank, summarize, tf_idf
from ckg.text.phrases import labels
from ckg.text.sentences import split_sentences
from ckg.text.terms import count_terms
from tests.stories import STORIES, headlines, mixed


def is_same_partition(found, truth):
    return len(set(zip(found, truth, strict=True))) == len(set(found)) == len(set(truth))


@pytest.mark.parametrize("each", [4, 30, 400])
def test_headlines_fall_into_their_stories(each):
    texts, stories = mixed(each)
    assert is_same_partition(cluster(texts), stories)


def test_long_texts_that_share_most_words_do_not_collapse():
    texts, stories = mixed(30)
    chance, common = random.Random(0), [f"word{number}" for number in range(300)]
    articles = [" ".join([text] * 3 + chance.choices(common, k=300)) for text in texts]
    assert is_same_partition(cluster(articles), stories)


def test_a_stream_about_one_thing_is_one_topic():
    assert len(set(cluster(headlines("volcano", 60)))) == 1


def test_texts_without_words_join_nothing():
    assert cluster(["", "the of", "42"]).tolist() == [-1, -1, -1]


def test_a_restored_snapshot_goes_on_as_the_stream_does():
    texts, _ = mixed(30)
    stream = Stream()
    stream.add(texts[:60], ["2024-01-01"] * 60)
    restored = Stream.restore(stream.snapshot())
    assert restored.add(texts[60:], ["2024-01-09"] * 60) == stream.add(texts[60:], ["2024-01-09"] * 60)


def test_a_stale_cluster_is_retired_and_its_story_starts_afresh():
    stream = Stream()
    first = stream.add(headlines("volcano", 20) + headlines("vaccine", 20), ["2020-01-01"] * 40)
    later = stream.add(headlines("election", 20), ["2021-01-01"] * 20)
    again = stream.add(headlines("volcano", 20), ["2021-01-02"] * 20)
    assert not set(first.clusters) & {*later.live, *again.clusters}


def test_the_number_of_clusters_is_capped(monkeypatch):
    monkeypatch.setattr(clustering, "MOST_CLUSTERS", 20)
    outcome = Stream().add([f"alone{number} apart{number}" for number in range(50)], [None] * 50)
    assert (len(set(outcome.clusters)), len(outcome.live)) == (50, 14)


def test_merges_are_followed_to_the_end():
    assert final_names([{9: 5}, {}, {5: 2, 7: 2}]) == {9: 2, 5: 2, 7: 2}


def test_snapshots_thin_out_with_age():
    assert pyramid(55) == [16, 32, 40, 44, 48, 50, 52, 53, 54, 55]
    assert len(pyramid(1_000_000)) < 45


def test_lexrank_is_pagerank_over_the_cosines():
    vectors = tf_idf(count_terms(mixed(10)[0]).counts)
    cosines = (vectors @ vectors.T).toarray()
    np.fill_diagonal(cosines, 0)
    expected = nx.pagerank(nx.from_numpy_array(cosines), tol=1e-10)
    assert lexrank(vectors) == pytest.approx(list(expected.values()), rel=0.01)


def test_a_summary_covers_every_story_before_it_returns_to_one():
    sizes = dict(zip(STORIES, (60, 40, 30, 20), strict=True))
    items = [Item(story, text=text) for story, size in sizes.items() for text in headlines(story, size)]
    assert {item.id for _, item in summarize(items, 4, {})} == set(STORIES)


def test_a_summary_never_repeats_itself():
    items = [Item(str(number), text="The dam has burst. Thousands have fled the valley.") for number in range(5)]
    said = [text for text, _ in summarize(items, 5, {})]
    assert sorted(said) == ["The dam has burst.", "Thousands have fled the valley."]


def test_favoured_words_choose_the_sentence():
    items = [Item("a", text="Parsing is hard. Parsing is slow. We release a treebank for parsing.")]
    assert summarize(items, 1, {"treebanks": 1})[0][0] == "We release a treebank for parsing."


def test_abbreviations_and_decimals_end_no_sentence():
    text = "Dr. Ito gains 3.5 points, e.g. on news. It holds."
    assert split_sentences(text) == ["Dr. Ito gains 3.5 points, e.g. on news.", "It holds."]


def test_a_label_is_the_phrase_that_sets_a_group_apart():
    groups = [["A study of sea ice", "Sea ice melts"], ["A study of bird song"], ["of the"]]
    found = labels(groups)
    assert (found[0].split(", ")[0], found[2]) == ("sea ice", "(no words)")


def test_a_new_subject_is_a_change_even_at_a_steady_volume():
    texts = [text for year in range(12) for text in headlines("volcano" if year < 7 else "vaccine", 20, year)]
    years = [str(2000 + year) for year in range(12)]
    (change,) = find_changes(texts, np.repeat(np.arange(12), 20), years, np.full(12, 20), top=1)
    assert change.period == 7
    assert set(" ".join(change.terms).split()) <= set(STORIES["vaccine"].split())


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        (("2020-01-01", "2020-12-31"), ("2020", "2020")),
        (("2020-02-01", "2020-02-29"), ("2020-02", "2020-02")),
        (("2020-01-02", "2020-11-12"), ("2020-01-02", "2020-11-12")),
        ((None, "9999-12-31"), (None, "9999")),
    ],
)
def test_periods_are_made_as_coarse_as_they_can_be(given, expected):
    assert tuple(coarsest_period(*given).values()) == expected


def test_rouge_is_a_mean_over_references_and_a_missing_summary_scores_nothing():
    found = score({"a": "The cats sat"}, {"a": ["the cat sat", "the cat ran"], "b": "a dog"})
    assert (found["rouge1_f"], found["rouge2_f"]) == pytest.approx(((1 + 2 / 3) / 4, (1 + 1 / 2) / 4))


def test_rouge_reads_a_printed_summary_and_a_text_file(tmp_path):
    (tmp_path / "found.csv").write_text("Rank;Text\n1;The cat\n2;sat down.\n")
    (tmp_path / "truth.txt").write_text("The cat sat down.")
    assert score(tmp_path / "found.csv", tmp_path / "truth.txt")["rouge2_f"] == 1
    with pytest.raises(CkgError, match="no topic in common"):
        score(tmp_path / "found.csv", {"a": "x", "b": "y"})
