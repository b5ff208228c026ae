"""Conflicts between named people."""

import json
from datetime import date

import pytest

NOW = date.today().year


def _paper(title, year, *authors, **more):
    listed = [dict(zip(("id", "name", "affiliation"), author, strict=False)) for author in authors]
    return {"id": title, "title": title, "year": year, "authors": listed, **more}


@pytest.fixture(scope="module")
def community(module_graph, jsonl):
    ada, bo = ("ada", "Ada Byron", "University of Tartu"), ("bo", "Bo Lund", "Lund University")
    cy, di = (
        ("cy", "Cy Moreau", "Dept. of Physics, Univ. of Tartu"),
        ("di", "Di Okafor", "University of Lagos"),
    )
    crowd = [(f"c{number}", f"Member{number} Crowd") for number in range(501)]
    papers = [
        _paper("Moss", NOW - 1, ada, bo),
        _paper("Tides", NOW - 2, cy),
        _paper("Kelp", NOW - 1, di),
        _paper("Old kelp", 2010, ada[:2], di[:2], date="2010-06"),
        _paper("Lost notes", None, bo[:2], di[:2]),
        _paper("In press", NOW + 1, cy[:2], di[:2]),
        _paper("Ferns", NOW - 1, ("ed", "Ed Varga")),
        _paper("Old ferns", 2005, ("ed", "Ed Varga", "University of Oslo")),
        _paper("Algae", NOW - 1, ("wei1", "Wei Wang", "Fudan University"), bo),
        _paper("Reefs", NOW - 1, ("wei2", "Wei Wang", "Peking University")),
        _paper("Boson", NOW - 1, *crowd),
    ]
    module_graph.load(jsonl(papers))
    return module_graph


@pytest.mark.parametrize(
    ("a", "b", "options", "kind", "evidence"),
    [
        ("ada", "Byron, Ada", {}, "same_person", "Ada Byron"),
        ("ada", "bo", {}, "coauthor", f"Moss ({NOW - 1})"),
        ("bo", "di", {}, "coauthor", "Lost notes (undated)"),
        ("cy", "di", {}, "coauthor", "In press"),
        ("c0", "c500", {}, "coauthor", "Boson"),
        ("ada", "cy", {}, "organization", "both at University of Tartu"),
        ("ada", "di", {}, "none", "no joint paper"),
        ("cy", "di", {"as_of": NOW}, "none", "no joint paper"),
        ("ada", "di", {"years": 200}, "coauthor", "Old kelp"),
        ("ada", "di", {"as_of": "2015-06-30"}, "coauthor", "Old kelp"),
        ("ada", "di", {"as_of": "2015-07-01"}, "unknown", "no affiliation from 2010-07-01"),
        ("ada", "di", {"as_of": 2009}, "unknown", "no affiliation"),
        ("ada", "ed", {}, "unknown", "Ed Varga has no affiliation"),
        ("ada", "Zed Quux", {}, "unknown", "Zed Quux is not in the graph"),
        ("ada", "Wei Wang", {}, "unknown", "fits 2 people"),
        ("bo", "Wei Wang", {}, "unknown", "possibly Bo Lund and Wei Wang wrote Algae"),
    ],
)
def test_a_pair(community, a, b, options, kind, evidence):
    [row] = community.conflicts(a, b, **options).to_dict("records")
    assert row["kind"] == kind
    assert evidence in " ".join(row["evidence"])


def test_the_command_checks_every_pair(community, cli):
    rows = json.loads(cli("conflicts", "Ada Byron", "bo", "cy", "--format", "json").stdout)
    assert [(row["a"], row["b"], row["kind"]) for row in rows] == [
        ("ada", "bo", "coauthor"),
        ("ada", "cy", "organization"),
        ("bo", "cy", "none"),
    ]
    cli("conflicts", "ada", status=2)
