import json
import random

import numpy as np
import pytest
from scipy import sparse

from ckg.errors import CkgError, UsageError
from ckg.simrank import rounds, storing
from tests.oracles.simrank import bibliography, converged, ndcg, scipy_rounds


def papers():
    """Prolific and one-paper authors, papers without a venue or an author, and someone linked to nobody."""
    draw = random.Random(1)
    teams = [{f"p{int(60 * draw.random() ** 2):02}" for _ in range(draw.randint(1, 4))} for _ in range(45)]
    venues = [draw.choice(["Optics", "Botany", "Geology", "Music", None]) for _ in teams]
    teams += [{"twin1", "twin2", "twin3", "p00"}, {"hermit"}, set()]
    venues += ["Botany", None, "Optics"]
    return [
        {
            "id": f"w{number}",
            "title": "Lichen survey" if team & {"hermit", "twin1"} else f"Report {number}",
            "year": 2000 + number % 10,
            "venue": venue,
            "authors": [{"id": key, "name": f"Name {key}"} for key in sorted(team)],
        }
        for number, (team, venue) in enumerate(zip(teams, venues, strict=True))
    ]


PAPERS = papers()


@pytest.fixture(scope="module")
def library(module_graph, jsonl):
    module_graph.load(jsonl(PAPERS))
    return module_graph


@pytest.fixture(scope="module")
def truth():
    return converged(bibliography(PAPERS), "person")


def rankings(found):
    return {key: list(rows["other"]) for key, rows in found.groupby("id")}


def edges(graph):
    with graph.store.session() as session:
        return sorted(session.run("MATCH (a:Person)-[s:SIMILAR]->(b) RETURN a.id, s.rank, b.id, s.score").values())


@pytest.mark.parametrize(("of", "decay", "since"), [("person", 0.8, None), ("venue", 0.5, 2003)])
def test_exact_equals_networkx(library, of, decay, since):
    expected = converged(bibliography(paper for paper in PAPERS if paper["year"] >= (since or 0)), of, decay)
    found = library.simrank(of, method="exact", decay=decay, since=since, top=100)
    assert dict(zip(zip(found["id"], found["other"], strict=True), found["score"], strict=True)) == pytest.approx(
        {(a, b): score for a, scores in expected.items() for b, score in scores.items() if score}, abs=1e-6
    )


def test_the_scipy_peer_equals_networkx():
    links = sparse.csr_array([[1.0, 1, 0], [1, 0, 0], [0, 1, 1], [0, 1, 0]])
    written = [
        {"id": n, "authors": [{"id": a} for a in np.flatnonzero(team)]} for n, team in enumerate(links.toarray().T)
    ]
    *_, (_, scores) = zip(range(60), scipy_rounds(links), strict=False)
    assert converged(bibliography(written), "person")[1] == pytest.approx({b: scores[1, b] for b in (0, 2, 3)})


@pytest.mark.parametrize(("method", "least"), [("pruned", 0.995), ("fingerprint", 0.97), ("linkclus", 0.6)])
def test_estimates_rank_like_exact(library, truth, method, least):
    found = library.simrank(method=method)
    assert ndcg(rankings(found), truth) > least
    assert found["score"].between(0, 1).all()
    assert (found["id"] != found["other"]).all()
    assert edges(library) == sorted(found[["id", "rank", "other", "score"]].to_numpy().tolist())


def test_pruned_venues_rank_like_exact(library):
    assert ndcg(rankings(library.simrank("venue")), converged(bibliography(PAPERS), "venue")) > 0.99


def test_one_person_ranks_like_exact_and_says_why(library, truth):
    found = library.similar(people=truth, method="simrank")
    assert ndcg({key: list(rows["id"]) for key, rows in found.groupby("person")}, truth) > 0.99
    twin = found[found["person"] == "twin1"].iloc[0]
    assert (twin["id"], twin["evidence"][0]) == ("twin2", "Wrote together: Lichen survey")
    assert twin["score"] == pytest.approx(truth["twin1"]["twin2"], abs=0.1)


def test_among_applies_before_the_cut(library, truth):
    among = ["p01", "p02", "p03", "twin2"]
    best = max(among[:3], key=truth["twin1"].get)
    found = library.simrank(among=among, top=2)
    assert set(found["other"]) <= set(among)
    assert rankings(found)["twin1"] == ["twin2", best]
    assert list(library.similar("twin1", method="simrank", among=among, top=2)["id"]) == ["twin2", best]


def test_terms_link_those_whom_no_paper_does(library):
    assert "hermit" not in rankings(library.simrank())
    assert rankings(library.simrank(terms=True))["hermit"][0] == "twin1"


@pytest.mark.parametrize("statement", ["simrank/pruned_round", "simrank/store"])
def test_an_interrupted_run_leaves_the_previous_result(library, monkeypatch, statement):
    monkeypatch.setattr(storing, "_EDGES_AT_ONCE", 40)
    library.simrank(top=2)
    before, calls = edges(library), []

    def interrupting(run):
        def counted(name, /, **parameters):
            calls.append(name)
            if name == statement and calls.count(name) == 2:
                raise KeyboardInterrupt
            return run(name, **parameters)

        return counted

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(library.store, "read", interrupting(library.store.read))
        patch.setattr(library.store, "write", interrupting(library.store.write))
        library.simrank(top=3)
    assert edges(library) == before
    assert len(library.simrank(top=3)) == len(edges(library)) > len(before)


def test_edges_of_a_killed_run_are_never_listed_and_are_swept(library):
    whole = library.simrank(top=2)
    node = library.store.read("network/items", of="person", ids=["p00"])[0]["node"]
    stray = [{"node": node, "others": [node], "scores": [1.0]}]
    library.store.write("simrank/store", name="simrank/person", method="pruned", lists=stray)
    assert library.simrank(top=2).equals(whole)
    assert len(library.simrank(top=1)) == len(edges(library))


def test_refusals(library, monkeypatch):
    monkeypatch.setattr(rounds, "MOST_EXACT_NODES", 10)
    with pytest.raises(CkgError, match=r"limited to 10 people and venues.*--method pruned"):
        library.simrank(method="exact")
    monkeypatch.setattr("ckg.api.simrank.MOST_PAIRS", 100)
    with pytest.raises(CkgError, match="limit of 100 pairs"):
        library.simrank(top=9)
    with pytest.raises(UsageError, match="--decay"):
        library.simrank(decay=1)
    with pytest.raises(UsageError, match="Choose from: person, venue"):
        library.simrank("term")
    with pytest.raises(CkgError, match="within these limits"):
        library.simrank(since=2050)


def test_command(library, cli):
    rows = json.loads(cli("simrank", "--of", "venue", "--top", 1, "--format", "json").stdout)
    assert [(row["id"], row["rank"]) for row in rows] == [
        (name, 1) for name in ("Botany", "Geology", "Music", "Optics")
    ]
