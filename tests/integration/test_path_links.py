"""Chains through organizations and web ties."""

import pytest

ADA, BO = {"id": "ada", "name": "Ada Byron"}, {"id": "bo", "name": "Bo Lund"}
CY, DI = {"id": "cy", "name": "Cy Moreau"}, {"id": "di", "name": "Di Okafor"}
TARTU = {"affiliation": "University of Tartu"}


def _page(query, url, text):
    return {"query": query, "url": url, "title": text, "snippet": text}


@pytest.fixture(scope="module")
def community(module_graph, jsonl):
    papers = [
        {"id": "w1", "title": "Moss", "year": 2010, "authors": [ADA, BO | TARTU]},
        {"id": "w2", "title": "Tides", "year": 2020, "authors": [CY | TARTU]},
        {"id": "w3", "title": "Kelp", "year": 2020, "authors": [DI]},
    ]
    pages = [
        _page(one["name"], url, text)
        for url, text, both in [
            ("https://example.org/kelp", "Bo Lund and Di Okafor farm kelp", [BO, DI]),
            ("https://example.com/moss", "Ada Byron and Bo Lund study moss", [ADA, BO]),
        ]
        for one in both
    ]
    module_graph.load(jsonl(papers), jsonl(pages))
    return module_graph


def test_a_shared_organization_is_a_stop(community):
    assert community.path("ada", "cy").empty
    [row] = community.path("ada", "cy", organizations=True).to_dict("records")
    assert row["names"] == ["Ada Byron", "Bo Lund", "University of Tartu", "Cy Moreau"]
    assert row["evidence"][1] == "Bo Lund - University of Tartu: affiliation, 2010"
    assert community.path("bo", "cy", organizations=True, since=2015).empty


def test_ties_are_computed_and_walked_only_when_asked_for(community):
    [row] = community.path("ada", "di", ties="combined").to_dict("records")
    assert row["ids"] == ["ada", "bo", "di"]
    assert "1 paper" in row["evidence"][0]
    assert "combined tie" in row["evidence"][1]
    assert "example.org/kelp" in row["evidence"][1]
    assert community.path("ada", "di").empty
