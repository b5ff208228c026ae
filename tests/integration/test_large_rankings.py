"""Past 2,000 documents or 1,000 people, where experts cuts its hits and similar makes a shortlist."""

import pytest

from bench.corpus import records


@pytest.fixture(scope="module")
def graph(module_graph, jsonl):
    papers = [{**paper, "abstract": None} for paper in records(1100, community=4000)]
    twins = [
        {"id": f"t{n:04}", "title": "Editorial", "authors": [{"id": f"e{n // 100:02}", "name": f"Editor {n // 100}"}]}
        for n in range(2200)
    ]
    # The later ids reach the index first.
    module_graph.load(jsonl(papers + twins[600:]))
    module_graph.load(jsonl(twins[:600]))
    return module_graph


def test_equal_documents_at_the_cut_are_chosen_by_id_not_by_load_order(graph):
    assert graph.experts("editorial", top=30)["id"].tolist() == [f"e{n:02}" for n in range(20)]


def test_the_shortlist_finds_whom_scoring_everyone_finds(graph):
    everyone = graph.store.read("people/publishing", since=None, until=None)[0]["ids"]
    assert len(everyone) > 1000
    people = [person for person in everyone if person.startswith("p")][:5]
    for person in people:
        halves = [graph.similar(person, among=everyone[start::2], top=5) for start in (0, 1)]
        exact = sorted((-score, one) for half in halves for one, score in half[["id", "score"]].values)
        assert graph.similar(person, top=5)["id"].tolist() == [one for _, one in exact[:5]]
