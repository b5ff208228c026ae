import json
import random
from itertools import combinations
from math import log, sqrt

import pandas as pd
import pytest
from sklearn.metrics import average_precision_score

from ckg.errors import InputError, UsageError
from tests.oracles import ties as oracle

GIVEN = ["Ada", "Boris", "Chiara", "Dmitri", "Elif", "Farid", "Greta", "Hugo"]
CROWD = [f"{given} {family}" for family in ("Quill", "Roth", "Stein", "Tovar", "Ueda") for given in GIVEN]
A, B, C, D, E, F, G, H = CROWD[:8]
PAPERS = {"Sparse lattices": [A, B], "Dense lattices": [A, B, C], "Tides": [C, D]}


def page(name, url, snippet=None, title=None):
    return {"query": name, "url": url, "title": title, "snippet": snippet}


def strengths(ties):
    return {frozenset(pair): strength for *pair, strength in ties[["a_name", "b_name", "strength"]].values}


def measures(table):
    return dict(table.values)


@pytest.fixture(scope="module")
def graph(module_graph, jsonl):
    pages = [page(name, f"https://wiki.org/wiki/{number}", name) for number, name in enumerate(CROWD)]
    pages += [page(name, "https://roll.org/all", name) for name in CROWD]
    pages += [
        *(page(name, "https://a.org/p", f"{A} and {B}: volcanoes, volcanoes. Proceedings") for name in (A, B)),
        page(C, "https://c.org/", f"{C} once met {D} at a regatta", title=C),
        *(page(name, "https://e.org/") for name in (E, F)),
        page(G, "https://g.org/lab/team/greta", G),
        page(H, "https://g.org/lab/team/hugo", H),
        page(CROWD[8], "https://t.org/", ", ".join(CROWD[8:11])),
        page(CROWD[20], "https://roll.org/all", f"{CROWD[20]} and {CROWD[21]}"),
    ]
    papers = [
        {"title": title, "authors": [{"name": name, "id": name.split()[0].lower()} for name in names]}
        for title, names in PAPERS.items()
    ]
    module_graph.load(jsonl(pages), jsonl(papers))
    module_graph.urls_of = {name: {one["url"] for one in pages if one["query"] == name} for name in CROWD}
    return module_graph


def test_combined_weighs_each_kind_of_evidence_and_ignores_rolls_hosts_and_papers(graph):
    listed = 4 / sqrt(2)
    triangle = listed * (1 + 2 * (listed / (listed + 5)) ** 2)
    evidence = {(A, B): 7, (C, D): 3, (E, F): log(1.25), (G, H): log(1.25), tuple(CROWD[20:22]): 3 / sqrt(39)}
    evidence |= dict.fromkeys(combinations(CROWD[8:11], 2), triangle)
    expected = {frozenset(pair): value / (value + 5) for pair, value in evidence.items()}
    assert strengths(graph.ties()) == pytest.approx(expected, abs=1e-5)


def test_a_tie_has_labels_and_its_pages(graph, cli):
    [tie] = json.loads(cli("ties", A, "--format", "json").stdout)
    assert (tie["labels"][0], tie["evidence"]) == ("volcanoes", ["https://a.org/p"])
    assert not {"ada", "quill"} & set(tie["labels"])


def test_lists_are_narrowed(graph):
    assert len(graph.ties(top=2)) == 2
    assert graph.ties(min_strength=0.5).strength.min() >= 0.5
    assert set(strengths(graph.ties(among=["ada", "boris", "chiara"]))) == {frozenset((A, B))}
    with pytest.raises(UsageError, match="combined"):
        graph.ties(method="best")


def test_srs_is_the_jaccard_of_hits(graph):
    assert strengths(graph.ties(method="srs")) == pytest.approx(oracle.jaccard(graph.urls_of), abs=1e-6)


def test_a_host_that_everyone_is_on_makes_no_usr_tie(graph):
    assert set(strengths(graph.ties(method="usr"))) == set(map(frozenset, [(A, B), (E, F), (G, H)]))


def test_ars_is_the_jaccard_of_papers(graph):
    papers_of = {name: {title for title in PAPERS if name in PAPERS[title]} for name in (A, B, C, D)}
    ties = graph.ties(method="ars")
    assert strengths(ties) == pytest.approx(oracle.jaccard(papers_of), abs=1e-6)
    assert "lattices" in ties.labels[0] and len(ties.evidence[0]) == 2


def test_ties_are_scored_against_the_graphs_coauthors(graph):
    found = measures(graph.evaluate_network())
    assert (found["true_edges"], found["shared_edges"], found["found_edges"]) == (4, 2, 8)


def test_printed_ties_are_scored_against_names_however_written(graph, cli, tmp_path):
    (tmp_path / "found.csv").write_text(cli("ties", "--format", "csv").stdout)
    (tmp_path / "true.csv").write_text("Source;Target\nQuill, Boris;ADA QUILL\nada;boris\nAda Quill;Nobody Else\n")
    printed = cli("evaluate", "network", tmp_path / "found.csv", tmp_path / "true.csv", "--format", "json")
    found = {row["measure"]: row["value"] for row in json.loads(printed.stdout)}
    assert [found[name] for name in ("jaccard", "precision", "recall", "f")] == pytest.approx([1 / 9, 1 / 8, 0.5, 0.2])


def test_average_precision_agrees_with_scikit_learn(graph):
    chance = random.Random(0)
    edges = [(f"p{a}", f"p{b}", chance.randint(1, 9), chance.random() < 0.3) for a, b in combinations(range(12), 2)]
    found = pd.DataFrame(edges, columns=["a", "b", "strength", "true"])
    truth = found[found.true].rename(columns={"a": "b", "b": "a"})
    assert measures(graph.evaluate_network(found, truth))["average_precision"] == pytest.approx(
        average_precision_score(found.true, found.strength)
    )


def test_a_bad_edge_is_named_by_its_line(graph, tmp_path):
    (tmp_path / "found.csv").write_text("a,b,strength\nx,y,1\nx,z,high\n")
    with pytest.raises(InputError, match="line 3"):
        graph.evaluate_network(tmp_path / "found.csv", tmp_path / "found.csv")
