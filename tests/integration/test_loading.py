"""The graph depends on which records are loaded, and on nothing else."""

from collections import Counter

import pandas as pd
import pytest

from bench.corpus import records
from ckg import CkgError, Graph
from ckg.demo import FILES
from ckg.loaders import update
from tests.snapshot import cypher, snapshot

AWKWARD = {
    "id": "odd",
    "title": 'A "quoted", \\slashed\\ title; with ünïcödé 量子',
    "abstract": "Two\nlines, and a tab\there. " * 3,
    "keywords": ["a;b", 'c"d'],
    "authors": [{"id": "o'brien", "name": "Seán O'Brien", "affiliation": "St. Mary's College"}],
}


@pytest.fixture(scope="module")
def parts(jsonl):
    papers = list(records(90))
    return jsonl(papers[:50], "a.jsonl"), jsonl([*papers[40:], AWKWARD], "b.jsonl"), FILES[0]


@pytest.fixture
def unused(graph):
    """Emptied by ckg itself, so that the full-text index does not remember other tests' documents."""
    graph.load(FILES[0])
    graph.unload(FILES[0].name)


def counts(graph):
    return dict(graph.status().values)


def answers(graph):
    topic = " ".join(next(records(90))["title"].split()[:3])
    return graph.experts(topic, top=50).values.tolist(), graph.similar("p0", top=50).values.tolist()


def test_a_load_writes_counted_edges_and_reports_what_it_read(graph):
    report = graph.load(FILES)
    assert report[["read", "kept", "skipped"]].values.tolist() == [[17, 17, 0], [33, 33, 0]]
    assert (counts(graph)["people"], counts(graph)["publications"]) == (17, 33)
    assert cypher(
        graph,
        "MATCH (:Person {id: 'ines-varga'})-[r:COAUTHOR]-(:Person {id: 'tomas-okoro'}) "
        "RETURN r.papers, r.first, r.last",
    ) == [[3, 2018, 2024]]
    assert cypher(
        graph,
        "MATCH (:Person {id: 'noor-haldane'})-[u:USES]->(:Term {id: 'wade'})-[o:OCCURS_IN]->"
        "(:Entity {id: 'bio'})-[:PART_OF]->(c) RETURN u.count, u.in_bio, u.in_publications, o.count, c.id",
    ) == [[3, 1, 2, 1, "personal"]]


def test_counts_on_edges_agree_with_the_papers(graph, parts):
    graph.load(parts[0])
    venues = "MATCH (p)-[:WROTE]->()-[:PUBLISHED_IN]->(v) RETURN p.id, v.id, count(*)"
    assert sorted(cypher(graph, "MATCH (p)-[r:PUBLISHES_IN]->(v) RETURN p.id, v.id, r.papers")) == sorted(
        cypher(graph, venues)
    )
    expected = Counter()
    for paper in list(records(90))[:50]:
        title, abstract = (set((paper[part] or "").lower().split()) for part in ("title", "abstract"))
        expected.update((author["id"], word) for author in paper["authors"] for word in [*title, *title | abstract])
    uses = cypher(graph, "MATCH (p)-[u:USES]->(t) RETURN p.id, t.name, u.count")
    assert len(uses) > 1000
    assert [use for use in uses if expected[use[0], use[1]] != use[2]] == []


@pytest.mark.usefixtures("unused")
def test_order_and_repetition_change_nothing_and_unloading_undoes_a_load(graph, parts):
    graph.load(parts[0])
    alone = snapshot(graph), answers(graph)
    graph.load(parts[1:])
    together = snapshot(graph), answers(graph)
    graph.load(parts)
    assert len(graph.sources()) == 3
    assert (snapshot(graph), answers(graph)) == together

    graph.unload("b.jsonl")
    graph.unload(parts[2].name)
    assert (snapshot(graph), answers(graph)) == alone
    graph.unload("a.jsonl")
    assert snapshot(graph) == ([], [])

    for part in reversed(parts):
        graph.load(part)
    assert (snapshot(graph), answers(graph)) == together


@pytest.mark.usefixtures("unused")
def test_the_import_tool_and_bolt_write_the_same_graph(graph, parts, own_home, monkeypatch):
    graph.load(parts)
    monkeypatch.setattr(update, "BULK_FROM", 0)
    monkeypatch.setattr("ckg.loaders.write.bolt.write", None)
    with Graph(own_home) as imported:
        imported.load(parts)
        assert snapshot(imported) == snapshot(graph)
        assert answers(imported) == answers(graph)


def test_a_named_source_is_replaced_only_on_request_and_never_by_nothing(graph, parts, jsonl, tmp_path):
    graph.load(parts[0], source="export")
    before = snapshot(graph)
    (tmp_path / "empty.jsonl").touch()
    with pytest.raises(CkgError, match="--replace"):
        graph.load(parts[1], source="export")
    with pytest.raises(CkgError, match=r"empty\.jsonl"):
        graph.load(tmp_path / "empty.jsonl", source="export", replace=True)
    assert snapshot(graph) == before

    graph.load(parts[1], source="export", replace=True)
    assert counts(graph)["publications"] == 51
    assert graph.sources()["name"].tolist() == ["export"]


def test_another_file_of_the_same_name_is_another_source(graph, jsonl):
    for number in (1, 2):
        graph.load(jsonl([{"title": f"Paper {number}", "authors": [{"name": "Ada Byron"}]}], "savedrecs.jsonl"))
    assert counts(graph)["publications"] == 2
    with pytest.raises(CkgError, match="2 sources came from files called"):
        graph.unload("savedrecs.jsonl")
    graph.unload(graph.sources()["id"][0])
    assert counts(graph)["publications"] == 1


def test_a_broken_file_stops_the_whole_load(graph, parts, tmp_path, cli):
    graph.load(parts[0])
    before = snapshot(graph)
    broken = tmp_path / "broken.jsonl"
    broken.write_text('{"title": "Fine", "authors": []}\n{"title": "Cut sho\n')
    assert "broken.jsonl, line 2" in cli("load", parts[1], broken, status=1).stderr
    assert snapshot(graph) == before


def test_private_columns_stay_out_and_categories_can_be_regrouped(graph, tmp_path):
    sheet = pd.DataFrame({"name": ["Ada Byron"], "email": ["ada@example.org"], "inventions": ["Analytical engines"]})
    (tmp_path / "groups.toml").write_text('Funding = ["Inventions"]')
    graph.load(sheet, categories=tmp_path / "groups.toml")
    assert cypher(graph, "MATCH (e:Entity)-[:PART_OF]->(c) RETURN e.id, c.id") == [["inventions", "funding"]]
    assert "example.org" not in repr(snapshot(graph))


def test_nodes_that_ckg_did_not_write_are_left_alone(graph, parts):
    graph.load(parts[0])
    cypher(graph, "MATCH (p:Person {id: 'p0'}) SET p.note = 'mine' CREATE (:Invoice {id: 1})-[:FOR]->(p)")
    graph.load(parts[1])
    assert cypher(graph, "MATCH (:Invoice)-[:FOR]->(p) RETURN p.note") == [["mine"]]
    for name in ("a.jsonl", "b.jsonl"):
        graph.unload(name)
    assert cypher(graph, "MATCH (i:Invoice) RETURN properties(i)") == [[{"id": 1}]]


def test_a_database_that_uses_ckgs_labels_is_refused(graph, parts):
    cypher(graph, "MATCH (m:CkgMarker) DELETE m")
    cypher(graph, "CREATE (:Person {name: 'A customer'})")
    try:
        with pytest.raises(CkgError, match=r"already uses labels.*Person"):
            graph.load(parts[0])
        assert cypher(graph, "MATCH (n) RETURN properties(n)") == [[{"name": "A customer"}]]
    finally:
        graph.store.write("store/create_marker", format=1)


def test_a_newer_format_is_refused_untouched(graph, parts):
    graph.load(parts[0])
    before = snapshot(graph)
    cypher(graph, "MATCH (m:CkgMarker) SET m.format = m.format + 1")
    for call in (graph.status, lambda: graph.experts("x"), lambda: graph.load(parts[1])):
        with pytest.raises(CkgError, match="Upgrade ckg"):
            call()
    assert snapshot(graph) == before


def test_an_unfinished_load_answers_nothing_until_it_is_repaired(graph, parts, monkeypatch):
    graph.load(parts[:2])
    whole = snapshot(graph)
    graph.unload("b.jsonl")
    write = graph.store.write

    def interrupt(name, **parameters):
        if name == "load/create_nodes":
            raise KeyboardInterrupt
        return write(name, **parameters)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(graph.store, "write", interrupt)
        graph.load(parts[1])
    with pytest.raises(CkgError, match="unfinished"):
        graph.experts("x")
    # The file checks the marker itself, for Browser.
    with pytest.raises(CkgError, match="unfinished"):
        graph.store.read("similarity/bow", person="p0", top=1, among=None)
    graph.repair()
    assert snapshot(graph) == whole


def test_a_second_writer_is_turned_away(graph, parts, cli):
    from ckg.store import lock

    graph.load(parts[0])
    with lock.database_lock(graph.store):
        assert "Another ckg command is writing" in cli("load", parts[1], status=1).stderr
    assert len(graph.sources()) == 1
