"""Chains of co-authors, against networkx on a seeded random community."""

import json
import random

import pytest

from ckg.errors import CkgError, UsageError
from ckg.store.statements import statement
from tests.oracles.chains import best_chains, coauthor_graph

PEOPLE = [f"p{number:02}" for number in range(36)]


def _papers():
    chance = random.Random(7)
    teams = [chance.sample(PEOPLE, chance.choice([2, 2, 2, 2, 3, 4])) for _ in range(30)]
    teams += [team[: chance.randint(2, 3)] for team in chance.choices(teams, k=30)]
    papers = []
    for number, team in enumerate(teams):
        year = chance.choice([None, *range(2010, 2020)])
        date = year and chance.choice([None, f"{year}-03", f"{year}-09"])
        papers.append(_paper(f"w{number}", f"Study {number}", team, year=year, date=date))
    return [
        *papers,
        _paper("x1", "Lichens of the far north", ["ada", "bo"], year=2001),
        _paper("x2", "Moss", ["ada", "bo"], year=2004),
        _paper("x3", "Tidal turbines", ["bo", "cy"], year=2005),
        _paper("x4", "Tidal turbines at sea", ["cy", "di"]),
        _paper("x5", "Tidal turbines and tidal power", ["di"], year=2006),
    ]


def _paper(key, title, team, **more):
    return {
        "id": key,
        "title": title,
        "authors": [{"id": one, "name": f"{one.title()} Lund"} for one in team],
        **more,
    }


PAPERS = _papers()


@pytest.fixture(scope="module")
def community(module_graph, jsonl):
    module_graph.load(jsonl(PAPERS))
    return module_graph


def _pairs(count):
    chance = random.Random(count)
    people = sorted(set(coauthor_graph(PAPERS)) & set(PEOPLE))
    return [tuple(chance.sample(people, 2)) for _ in range(count)]


def _fits(paper, since=None, until=None, max_authors=99):
    date = paper.get("date") or str(paper.get("year") or "")
    if since and not (date and date >= since[: len(date)]):
        return False
    return not (until and not (date and date[: len(until)] <= until)) and len(paper["authors"]) <= max_authors


@pytest.mark.parametrize(
    "filters",
    [
        {},
        {"max_authors": 2},
        {"since": "2012", "until": "2018"},
        {"since": "2011-06", "until": "2018-06", "max_authors": 3},
        {"until": "2017"},
    ],
)
@pytest.mark.parametrize(("top", "max_hops"), [(5, 7), (12, 4)])
def test_the_top_is_exact(community, filters, top, max_hops):
    oracle = coauthor_graph([paper for paper in PAPERS if _fits(paper, **filters)])
    pairs = _pairs(20)
    expected = [chain for pair in pairs for chain in best_chains(oracle, *pair, top, max_hops)]
    assert len(expected) > 5
    assert community.path(pairs=pairs, top=top, max_hops=max_hops, **filters)["ids"].tolist() == expected


def test_via_and_avoid_are_exact(community):
    oracle = coauthor_graph(PAPERS)
    oracle.remove_node(avoided := max(oracle, key=oracle.degree))
    chance, found = random.Random(1), 0
    for _ in range(15):
        source, via, target = chance.sample(sorted(set(oracle) & set(PEOPLE)), 3)
        chains = community.path(source, target, via=via, avoid=avoided, top=3)["ids"].tolist()
        assert chains == best_chains(oracle, source, target, 3, 7, via)
        found += len(chains)
    assert found > 10


def test_each_link_shows_its_papers_and_years(community):
    [row] = community.path("Ada Lund", "di").to_dict("records")
    assert (row["source"], row["target"], row["rank"], row["hops"]) == ("ada", "di", 1, 3)
    assert row["names"] == ["Ada Lund", "Bo Lund", "Cy Lund", "Di Lund"]
    assert row["evidence"] == [
        "Ada Lund - Bo Lund: 2 papers, 2001-2004; Moss (2004); Lichens of the far north (2001)",
        "Bo Lund - Cy Lund: 1 paper, 2005; Tidal turbines (2005)",
        "Cy Lund - Di Lund: 1 paper; Tidal turbines at sea",
    ]
    assert community.path("ada", "bo", until=2002)["evidence"][0] == [
        "Ada Lund - Bo Lund: 1 paper, 2001; Lichens of the far north (2001)"
    ]


def test_a_person_reaches_themselves_in_no_hops(community):
    assert community.path("ada", "ada")[["hops", "ids"]].values.tolist() == [[0, ["ada"]]]


def test_the_nearest_experts_come_first(community):
    found = community.path("ada", to_topic="tidal turbines")
    assert found[["target", "hops"]].values.tolist() == [["bo", 1], ["cy", 2], ["di", 3]]
    assert "Tidal turbines (2005)" in found["evidence"][0][-1]


def test_the_statement_takes_names_as_typed(community):
    example = {
        "ends": [" ada lund", "CY LUND"],
        "top": 5,
        "max_hops": 7,
        "avoid": [],
        "organizations": False,
    }
    with community.store.session() as session:
        rows = session.run(
            statement("paths/chains"), example | dict.fromkeys(["since", "until", "max_authors", "ties"])
        )
        assert rows.value("ids") == [["ada", "bo", "cy"]]


def test_no_connection_is_an_answer(community, cli):
    done = cli("path", "ada", "di", "--max-hops", 2, "--format", "json")
    assert json.loads(done.stdout) == []
    assert "No chain leads from Ada Lund to Di Lund within 2 hops" in done.stderr


def test_a_file_of_pairs_is_timed(community, cli, tmp_path):
    (tmp_path / "pairs.csv").write_text(f"Test set\n\nSource;Target\nada;Cy Lund\nada;{_pairs(1)[0][0]}\n")
    done = cli("path", "--pairs", tmp_path / "pairs.csv", "--format", "json")
    assert [row["ids"] for row in json.loads(done.stdout)] == [["ada", "bo", "cy"]]
    assert all(word in done.stderr for word in ("2 pairs, 1 connected", "mean", "median", "p95"))


def test_a_stranger_in_a_file_of_pairs_is_named_with_the_line(community, tmp_path):
    (tmp_path / "pairs.csv").write_text("source,target\nada,bo\nada,Zed Quux\n")
    with pytest.raises(CkgError, match=r"line 3: Nobody has the name or id 'Zed Quux'"):
        community.path(pairs=tmp_path / "pairs.csv")


@pytest.mark.parametrize(
    "arguments",
    [
        {},
        {"target": "bo", "to_topic": "moss"},
        {"target": "bo", "avoid": ["bo"]},
        {"target": "di", "avoid": ["bo"], "via": "bo"},
        {"target": "bo", "max_hops": 0},
        {"target": "bo", "top": 5000},
        {"target": "bo", "ties": "rumour"},
    ],
)
def test_arguments_that_do_not_fit_are_refused(community, arguments):
    with pytest.raises(UsageError):
        community.path("ada", **arguments)
