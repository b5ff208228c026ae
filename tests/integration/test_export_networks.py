"""Every export, read back by a reader that shares no code with its writer."""

import csv
import json
from collections import Counter
from itertools import combinations

import igraph
import networkx as nx
import openpyxl
import pandas as pd
import pytest

from ckg import CkgError
from ckg.export import tables
from tests.snapshot import cypher

NAMES = {
    "ada": "Ada Byron",
    "-2+3": "=SUM(A1) Müller",
    'q"&<': 'Li "Lee" <Wu> & Co; Jr',
    "namesake": "Ada Byron",
    "alone": "@Nobody Else",
}
PAPERS = [
    (2018, "Tidal marshes\x0b and birds", ["ada", "-2+3", 'q"&<']),
    (2021, "+Tidal creeks", ["ada", "-2+3"]),
    (2022, "Sodium batteries", ["namesake", 'q"&<']),
    (2015, "Medieval scribes", ["alone"]),
]


def joint_papers(since=0):
    return Counter(frozenset(pair) for year, _, authors in PAPERS if year >= since for pair in combinations(authors, 2))


def weights(edges):
    return {frozenset((source, target)): weight for source, target, weight in edges}


@pytest.fixture(scope="module")
def loaded(module_graph, jsonl):
    records = [
        {
            "id": f"p{year}",
            "title": title,
            "year": year,
            "venue": "Letters",
            "authors": [{"id": key, "name": NAMES[key], "affiliation": "Wren Institute"} for key in authors],
        }
        for year, title, authors in PAPERS
    ]
    module_graph.load(jsonl(records))
    module_graph.groups(k=2)
    return module_graph


@pytest.fixture(scope="module")
def names(loaded):
    return dict(loaded.query("MATCH (p:Person) RETURN p.id, p.name ORDER BY p.id").to_numpy())


@pytest.mark.parametrize(("file", "read"), [("a.graphml", nx.read_graphml), ("a.GEXF", nx.read_gexf)])
def test_gephi_files(loaded, names, tmp_path, file, read):
    assert loaded.export(tmp_path / file).iloc[0].to_list() == [str(tmp_path / file), 5, 4]
    found = read(tmp_path / file)
    assert not found.is_directed()
    assert dict(found.nodes(data="label")) == names
    assert weights(found.edges(data="weight")) == joint_papers()
    assert found.nodes["ada"].items() >= {"papers": 2, "first": 2018, "organization": "Wren Institute"}.items()
    assert set(dict(found.nodes(data="group")).values()) == {1, 2}


def test_pajek(loaded, names, tmp_path):
    loaded.export(tmp_path / "a.net")
    found, ids = igraph.Graph.Read_Pajek(str(tmp_path / "a.net")), list(names)
    assert weights((ids[edge.source], ids[edge.target], edge["weight"]) for edge in found.es) == joint_papers()
    assert {"Ada Byron (ada)", "Ada Byron (namesake)"} <= set(found.vs["name"])
    assert len(nx.read_pajek(tmp_path / "a.net")) == 5


def test_vosviewer(loaded, names, tmp_path):
    loaded.export(tmp_path / "a", as_format="VOSviewer")
    items = pd.read_csv(tmp_path / "a-map.txt", sep="\t")
    links = pd.read_csv(tmp_path / "a-network.txt", sep="\t", header=None)
    key = dict(zip(items.id, names, strict=True))
    assert weights((key[a], key[b], weight) for a, b, weight in links.to_numpy()) == joint_papers()
    assert list(items.columns[:5]) == ["id", "label", "description", "cluster", "weight<Documents>"]
    assert not items.label.str.match("[=+@-]").any()
    assert not items.description.str.contains('^[=+@-]|[<"]').any()


def test_no_csv_cell_is_a_formula(loaded, tmp_path, cli):
    cli("export", tmp_path / "a.csv", "--network", "all")
    texts = [path.read_text("utf-8-sig") for path in (tmp_path / "a-nodes.csv", tmp_path / "a-edges.csv")]
    texts.append(cli("query", "MATCH (p:Person) RETURN p.id AS `=id`, p.name", "--format", "csv").stdout)
    cells = {cell for text in texts for row in csv.reader(text.splitlines()) for cell in row}
    assert {"'+Tidal creeks", "'-2+3", "'=id"} <= cells
    assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]


def test_workbook(loaded, names, tmp_path):
    loaded.export(tmp_path / "a.xlsx")
    book = openpyxl.load_workbook(tmp_path / "a.xlsx")
    assert {row[0]: row[1] for row in list(book["nodes"].values)[1:]} == names
    assert weights((row[0], row[1], row[3]) for row in list(book["edges"].values)[1:]) == joint_papers()
    assert {cell.data_type for sheet in book for row in sheet for cell in row} == {"s", "n"}


def test_the_whole_graph_has_everything_but_bookkeeping(loaded, tmp_path):
    loaded.export(tmp_path / "a.graphml", "all")
    found = igraph.Graph.Read_GraphML(str(tmp_path / "a.graphml"))
    kinds = {"Person", "Publication", "Venue", "Organization", "Term", "Entity", "Category", "Group"}
    assert set(found.vs["kind"]) == kinds
    stored = loaded.query("MATCH ()-[edge]->() RETURN type(edge), count(*)")
    assert Counter(found.es["kind"]) == dict(stored.to_numpy())
    assert not {"_row", "_links", "signature", "token", "key"} & set(found.vs.attributes())


@pytest.mark.parametrize(
    ("part", "people"),
    [
        ({"about": "sodium"}, {"namesake", 'q"&<'}),
        ({"person": "ada"}, {"ada", "-2+3", 'q"&<'}),
        ({"person": "ada", "top": 2}, {"ada", "-2+3"}),
        ({"among": ["ada", "alone"], "org": "wren"}, {"ada", "alone"}),
        ({"until": 2016}, {"alone"}),
        ({"top": 3}, {"ada", "-2+3", 'q"&<'}),
    ],
)
def test_selections(loaded, part, people):
    found = loaded.to_networkx(**part)
    assert set(found) == people
    assert weights(found.edges(data="weight")) == {
        pair: papers for pair, papers in joint_papers().items() if pair <= people
    }


def test_a_group_is_a_selection(loaded):
    groups = loaded.groups(k=2)
    assert set(loaded.to_networkx(group=2)) == set(groups[groups.group == 2].id)


def test_a_period_counts_only_its_papers(loaded):
    found = loaded.to_networkx(since=2020)
    assert weights(found.edges(data="weight")) == joint_papers(2020)
    assert found.nodes["ada"]["papers"] == 1
    mixed = loaded.to_networkx("publications", person="ada", since=2020)
    assert set(mixed) == {
        "Person:ada",
        "Person:-2+3",
        "Publication:p2021",
        "Venue:Letters",
        "Organization:Wren Institute",
    }
    assert mixed.number_of_edges() == 5


def test_ties(loaded):
    ties = loaded.ties(method="ars")
    found = loaded.to_networkx("ties", method="ars")
    assert weights(found.edges(data="weight")) == weights(ties[["a", "b", "strength"]].to_numpy())


def test_subgraph(loaded):
    found = loaded.to_subgraph("publications")
    assert set(found.types()) == {"WROTE", "PUBLISHED_IN", "AFFILIATED_WITH"}
    assert {node["id"] for node in found.nodes if node.has_label("Person")} == set(NAMES)
    assert len(found.relationships) == 8 + 4 + 5


def test_a_file_is_replaced_only_when_asked_and_only_by_a_whole_one(loaded, tmp_path, monkeypatch):
    file = tmp_path / "staff.xlsx"
    file.write_text("precious")
    with pytest.raises(CkgError, match="--replace"):
        loaded.export(file)
    with monkeypatch.context() as patch, pytest.raises(CkgError, match="A sheet holds 3 rows"):
        patch.setattr(tables, "MOST_SHEET_ROWS", 3)
        loaded.export(file, replace=True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["precious"]
    loaded.export(file, replace=True)
    assert openpyxl.load_workbook(file).sheetnames == ["nodes", "edges"]


@pytest.mark.parametrize(
    ("file", "options", "message"),
    [
        ("a.pdf", {}, "does not tell a format"),
        ("a.gexf", {"network": "friends"}, "--network cannot be"),
        ("a.gexf", {"about": "zzzz"}, "Nobody fits"),
        ("a.gexf", {"group": 9}, "no group 9"),
        ("a.gexf", {"topic": "tides"}, "no filter 'topic'"),
    ],
)
def test_refusals(loaded, tmp_path, file, options, message):
    with pytest.raises(CkgError, match=message):
        loaded.export(tmp_path / file, **options)


def test_a_node_from_a_query_is_json_without_bookkeeping(loaded, cli):
    done = cli("query", "MATCH (p:Person {id: $id}) RETURN p", "-p", "id=ada", "--format", "json")
    [person] = [row["p"] for row in json.loads(done.stdout)]
    assert person.items() >= {"labels": ["Person"], "name": "Ada Byron"}.items()
    assert not {"_row", "signature"} & set(person)


def test_the_drafts_of_a_run_that_was_cut_short_are_left_out(loaded, tmp_path):
    loaded.simrank(of="person")
    loaded.export(tmp_path / "before.graphml", network="all")
    assert "SIMILAR" in (tmp_path / "before.graphml").read_text("utf-8")
    [[ada], [alone]] = cypher(loaded, "MATCH (p:Person) WHERE p.id IN ['ada', 'alone'] RETURN elementId(p)")
    loaded.store.write("groups/store", method="consensus", drafts=[{"number": 1, "members": [[ada, 1.0, 1]]}])
    lists = [{"node": ada, "others": [alone], "scores": [0.4]}]
    loaded.store.write("simrank/store", name="simrank/person", method="pruned", lists=lists)
    loaded.export(tmp_path / "after.graphml", network="all")
    before, after = (nx.read_graphml(tmp_path / f"{when}.graphml") for when in ("before", "after"))
    assert (sorted(after.nodes), sorted(after.edges())) == (sorted(before.nodes), sorted(before.edges()))
