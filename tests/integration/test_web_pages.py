import json
import random

import pytest

from ckg.errors import CkgError
from tests.oracles import ties as oracle

JO, AMY = "Jo March", "Amy Curtis"
GOLF = [
    {
        "query": JO,
        "url": f"HTTP://Golf{n}.org/#top",
        "snippet": f"Jo March golf birdie tournament, says Robert Hooke {n}",
    }
    for n in range(3)
]
GENES = [
    {"query": JO, "url": f"http://lab{n}.edu/", "snippet": f"Jo March yeast genome sequencing centrifuge {n}"}
    for n in range(2)
]
PAINTS = [{"query": AMY, "url": "http://amy.org/", "snippet": "Amy Curtis paints portraits for Jo March"}]
PROFILE = {"id": "jo", "name": JO, "sections": {"interests": "yeast genomes"}}


def theirs(found):
    return set(found[found.about].url)


def urls(pages):
    return {page["url"] for page in pages}


def test_only_the_known_persons_pages_count_and_a_correction_lasts(graph, jsonl, cli):
    graph.load(jsonl([PROFILE, *PAINTS]))
    graph.load(jsonl(GOLF + GENES), source="web")
    assert theirs(graph.namesakes(JO)) == urls(GENES)
    assert list(graph.experts("centrifuge").id) == ["jo"]
    assert graph.experts("birdie").empty and graph.people_discover().empty
    assert graph.namesakes(JO, method="delta").group.nunique() == 2
    assert len(graph.ties()) == 1

    corrections = ("--accept", "2", "--reject", "1", "--reject", "amy.org")
    groups = json.loads(cli("namesakes", JO, *corrections, "--groups", "--format", "json").stdout)
    assert [(group["pages"], group["about"]) for group in groups] == [(3, True), (2, False)]
    graph.unload("web")
    graph.load(jsonl(GENES + GOLF))
    assert theirs(graph.namesakes("jo")) == urls(GOLF)
    assert list(graph.experts("birdie").id) == ["jo"]
    assert graph.ties().empty
    assert list(graph.people_discover().name) == ["Robert Hooke"]
    with pytest.raises(CkgError, match="Nobody"):
        graph.namesakes("Robert Hooke")

    with pytest.raises(CkgError, match="no group or page '9'"):
        graph.namesakes(JO, accept=9)
    assert theirs(graph.namesakes(JO, reset=True)) == urls(GENES)


def test_addresses_are_stored_once_as_layers_without_credentials(graph, jsonl):
    written = [
        "http://jo:hunter2@Example.org:80/a/../b/index.html?utm_source=x",
        "http://example.org/b/",
        "http://[",
    ]
    report = graph.load(jsonl([{"query": JO, "url": url} for url in written]))
    assert (report.kept[0], report.skipped[0]) == (2, 1)
    with graph.store.session() as session:
        path = session.run("MATCH (p:Page)-[:AT]->(u)-[:UNDER]->(h) RETURN p.id, u.id, h.id").values()
    assert path == [["http://example.org/b/", "example.org/b", "example.org"]]
    assert "hunter2" not in graph.namesakes().to_csv()


def test_usr_is_the_cosine_of_url_layers(graph, jsonl):
    chance = random.Random(0)
    urls_of = {
        name: {
            f"http://h{chance.randrange(4)}.org/" + "/".join(chance.choices("ab", k=chance.randint(1, 3)))
            for _ in range(5)
        }
        for name in (JO, AMY, "Beth Hummel", "Meg Brooke")
    }
    pages = [{"query": name, "url": url} for name in urls_of for url in sorted(urls_of[name])]
    graph.load(jsonl(pages[::2]))
    graph.load(jsonl(pages[1::2]))
    ties = graph.ties(method="usr")[["a_name", "b_name", "strength"]].values
    assert {frozenset(pair): strength for *pair, strength in ties} == pytest.approx(oracle.usr(urls_of), abs=1e-6)
