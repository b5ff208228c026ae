"""The user's own Cypher."""

import json

import pytest

from ckg import CkgError
from ckg.demo import FILES


@pytest.fixture(scope="module")
def loaded(module_graph):
    module_graph.load(FILES)
    return module_graph


def count(graph, pattern):
    return graph.query(f"RETURN COUNT {{ {pattern} }} AS n").n[0]


def test_a_file_with_typed_parameters(loaded, cli, tmp_path):
    file = tmp_path / "mine.cypher"
    file.write_text("// Mine\r\nRETURN $n + 1 AS n, $ids AS ids, $who AS who, date('2020-07-31') AS day;\r\n", "utf-16")
    done = cli("query", file, "-p", "n=2", "-p", 'ids=["a", 1]', "--param", "who=O'Neil=1", "--format", "json")
    assert json.loads(done.stdout) == [{"n": 3, "ids": ["a", 1], "who": "O'Neil=1", "day": "2020-07-31"}]


def test_what_show_cypher_prints_runs_again(loaded, cli):
    shown = cli("experts", "salt marshes", "--show-cypher", "--format", "json")
    again = loaded.query(shown.stderr[shown.stderr.index(":params") : shown.stderr.rindex(";")])
    assert list(again.id) == [row["id"] for row in json.loads(shown.stdout)]


@pytest.mark.parametrize(
    "statement",
    [
        "CREATE (:Mine)",
        "MATCH (p:Person) CALL (p) { CREATE (:Mine) } IN TRANSACTIONS",
        "CREATE INDEX mine FOR (n:Mine) ON (n.id)",
        "CALL db.createLabel('Mine')",
    ],
)
def test_writes_are_refused_by_default(loaded, statement):
    with pytest.raises(CkgError, match="--write"):
        loaded.query(statement)
    assert count(loaded, "(:Mine)") == 0


def test_a_write_makes_derived_results_stale(loaded):
    loaded.groups(k=2)
    loaded.query("MATCH (p:Person {id: $id}) SET p.mine = true", {"id": "ines-varga"}, write=True)
    assert count(loaded, "(:Person {mine: true})") == 1
    assert count(loaded, "(:Computed)") == 0


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ("MATCH (n RETURN n", "line 1, column 10"),
        ("RETURN $year", "--param"),
        ("absent.cypher", "absent.cypher"),
        (" ", "empty"),
    ],
)
def test_mistakes_are_named(loaded, given, message):
    with pytest.raises(CkgError, match=message):
        loaded.query(given)


def test_no_rows_keep_their_columns(loaded):
    assert list(loaded.query("MATCH (p:person) RETURN p.name AS name").columns) == ["name"]


def test_rows_too_many_to_pack_come_singly(loaded, monkeypatch):
    """The pack stands for that of a graph too large for the server's memory."""
    too_large = "UNWIND range(1, 100000000) AS n RETURN collect(toString(n))"
    monkeypatch.setattr("ckg.store.connection.packed", lambda name: (too_large, ["version"]))
    assert loaded.store.read("store/version")[0]["version"].startswith("5.")
