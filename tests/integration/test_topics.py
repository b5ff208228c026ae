"""The stored pass, across loads and unloads."""

import logging

import pytest

from ckg.streams import topics
from tests.stories import STORIES, headlines, posts

DAYS = [f"2024-03-{day:02}" for day in range(1, 11)]


@pytest.fixture(autouse=True)
def small_blocks(monkeypatch, caplog):
    monkeypatch.setattr(topics, "BLOCK", 20)
    caplog.set_level(logging.INFO, "ckg")


def news(days):
    return [post for day in days for story in STORIES for post in posts(story, 5, day)]


def stored(graph):
    return graph.topics(members=True).to_dict("records"), graph.topics().to_dict("records")


def count(graph, pattern):
    with graph.store.session() as session:
        return session.run(f"MATCH {pattern} RETURN count(*)").single()[0]


def afresh(graph):
    with graph.store.session() as session:
        session.run("MATCH (n:StreamBlock|Computed) DELETE n").consume()
    return stored(graph)


def test_the_pass_resumes_before_the_earliest_change_and_gives_what_one_pass_does(graph, jsonl, caplog):
    graph.load(jsonl(news(DAYS[:6])))
    assert count(graph, "(:Topic|StreamBlock)") == 0
    before = stored(graph)

    graph.load(jsonl(news(DAYS[6:])), source="later")
    assert count(graph, "(:Topic)") == 0
    resumed = stored(graph)
    assert "Resuming after the first 100 documents" in caplog.text
    assert resumed == afresh(graph)
    assert [topic["size"] for topic in resumed[1]] == [50] * 4

    graph.unload("later")
    assert stored(graph) == before
    assert count(graph, "(:StreamBlock)") == 6

    graph.load(jsonl([{"id": "early", "text": "Lava and ash", "date": "2024-03-03"}]))
    assert stored(graph) == afresh(graph)


def test_retired_topics_keep_their_members_and_are_no_part_of_now(graph, jsonl):
    old = posts("volcano", 30, "2020-01-01") + posts("football", 10, "2020-01-01")
    graph.load(jsonl(old + posts("election", 12, "2024-01-01") + posts("vaccine", 8, "2024-01-01")))
    assert graph.topics()[["size", "live"]].values.tolist() == [
        [30, False],
        [12, True],
        [10, False],
        [8, True],
    ]
    assert set(graph.summarize(sentences=4).date) == {"2024-01-01"}


def test_undated_posts_keep_the_order_of_their_file(graph, jsonl):
    texts = [*headlines("volcano", 4), "42", *headlines("vaccine", 4)]
    graph.load(jsonl([{"id": f"p{9 - number}", "text": text} for number, text in enumerate(texts)]))
    members = graph.topics(members=True)
    assert list(members.id) == [f"p{9 - number}" for number in range(9)]
    assert list(members.topic) == ["t1"] * 4 + ["t0"] + ["t6"] * 4
    assert len(graph.summarize(sentences=2)) == 2
    assert graph.timeline().empty


def test_a_graph_without_a_stream_says_so(graph, jsonl, caplog):
    graph.load(jsonl([{"id": "ana", "name": "Ana Ruiz", "sections": {"bio": "Ana studies glaciers."}}]))
    assert graph.topics().empty
    assert "No posts or dated publications" in caplog.text
    assert list(graph.summarize(person="Ana Ruiz").text) == ["Ana studies glaciers."]
