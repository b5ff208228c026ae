"""A write that trusts the last one's memo leaves the graph that reading everything would."""

import pytest

from bench.corpus import records
from ckg.loaders import planning
from ckg.loaders.reuse import nearby
from tests.snapshot import cypher, snapshot

PAPERS = list(records(330))


@pytest.fixture
def used(graph, monkeypatch):
    """For each write that had a memo, whether it was trusted."""
    if not graph.store.home:
        pytest.skip("only a local graph keeps a memo")
    monkeypatch.setattr("ckg.loaders.inputs._RECORDS_A_BATCH", 70)
    trusted, compare = [], planning.compare
    monkeypatch.setattr(nearby, "MOST_NEARBY", 1)
    monkeypatch.setattr("ckg.loaders.terms.TERMS_A_SECTION", 10)
    monkeypatch.setattr(planning, "compare", lambda *given: trusted.append(compare(*given)) or trusted[-1])
    return trusted


def rewritten(graph):
    """The graph once every node and edge has been compared with a build from nothing."""
    cypher(graph, "MATCH (n) WHERE n._row IS NOT NULL SET n._row = 0, n._links = 0")
    cypher(graph, "MATCH (marker:CkgMarker) SET marker.unfinished = 'unfinished'")
    graph.repair()
    return snapshot(graph)


def test_loads_merges_and_unloads_write_all_that_differs(graph, used, jsonl):
    graph.load(jsonl(PAPERS[:300]))
    # Twice on one paper, under a spelling that renames their university and their journal.
    author = {**PAPERS[0]["authors"][0], "affiliation": PAPERS[0]["authors"][0]["affiliation"].replace(" of ", " Of ")}
    again = [
        {**PAPERS[0], "id": f"again{n}", "venue": f"The {PAPERS[0]['venue']}", "authors": [author] * 2}
        for n in range(150)
    ]
    for change in (
        lambda: graph.load(jsonl(PAPERS[295:], "more.jsonl")),
        lambda: graph.people_merge("p0", "p40"),
        lambda: graph.load(jsonl(again, "again.jsonl")),
        lambda: graph.unload("more.jsonl"),
    ):
        change()
        assert snapshot(graph) == rewritten(graph)
    assert len(used) == 4 and all(used)
    people = used[0].states["Person"].filter(used[0].reweighed, "is_changed")
    assert set(people["is_relinked"]) == {True, False}, "idf moved neither a cut nor a signature"


def test_a_node_that_is_not_as_remembered_has_everything_compared(graph, used, jsonl):
    graph.load(jsonl(PAPERS[:300]))
    cypher(graph, "MATCH (entity:Entity) SET entity._links = 0, entity._row = 0, entity.name = 'edited'")
    graph.load(jsonl(PAPERS[300:]))
    assert used == [None]
    assert snapshot(graph) == rewritten(graph)


def test_what_was_unloaded_stays_in_no_memo(graph, used, jsonl):
    graph.load(jsonl(PAPERS[:20]))
    secret = {"id": "s", "title": "Zyzzogeton", "authors": [{"id": "hidden", "name": "Quillon Xanthe"}]}
    graph.load(jsonl([secret], "secret.jsonl"))
    assert b"Xanthe" in graph.store.home.memo.read_bytes()
    graph.unload("secret.jsonl")
    assert not any(word in graph.store.home.memo.read_bytes().lower() for word in (b"xanthe", b"zyzzogeton"))
