import csv
import random

import pytest

from ckg.api.groups import METHODS
from ckg.errors import CkgError, UsageError

FIELDS = {
    "reef": ["coral bleaching", "lagoon fish", "plankton bloom", "tidal current"],
    "star": ["dark matter", "pulsar timing", "galaxy merger", "cosmic dust"],
    "gene": ["protein folding", "enzyme kinetics", "ribosome assembly", "mutant yeast"],
}


def records():
    draw = random.Random(0)
    for field, phrases in FIELDS.items():
        for number in range(30):
            yield {
                "id": f"{field}-w{number}",
                "title": " and ".join(draw.sample(phrases, 2)),
                "year": 2020 if field == "gene" else 2010,
                "venue": f"{field} {['letters', 'forum'][number % 2]}",
                "authors": [
                    {
                        "id": f"{field}-{n}",
                        "name": f"{field.title()} Author{n}",
                        "affiliation": f"{field} University",
                    }
                    for n in [0, *draw.sample(range(1, 8), 2)]
                ],
            }
        for number in range(8):
            yield {"id": f"{field}-post{number}", "text": " with ".join(draw.sample(phrases, 3))}


@pytest.fixture(scope="module")
def community(module_graph, jsonl):
    everything = list(records())
    module_graph.load(*(jsonl([one for one in everything if key in one]) for key in ("title", "text")))
    return module_graph


def fields(found):
    """The fields that each group's members are from."""
    return sorted(sorted(set(ids.str[:4])) for _, ids in found.groupby("group")["id"])


def count(graph, pattern):
    with graph.store.session() as session:
        return session.run(f"MATCH {pattern} RETURN count(*)").single()[0]


APART = [["gene"], ["reef"], ["star"]]


@pytest.mark.parametrize("method", [method for method in METHODS if method != "simrank"])
def test_every_method_finds_planted_groups(community, method):
    found = community.groups("person", 3, method=method)
    assert (fields(found), len(found)) == (APART, 24)


@pytest.mark.parametrize(("of", "method"), [("venue", "consensus"), ("post", "consensus"), ("post", "linkclus")])
def test_other_kinds(community, of, method):
    assert fields(community.groups(of, 3, method=method)) == APART


def test_terms(community):
    found = community.groups("Terms", 3)
    words = {frozenset(names) for _, names in found.groupby("group")["name"]}
    assert words == {frozenset(" ".join(phrases).split()) for phrases in FIELDS.values()}


def test_k_is_chosen_and_groups_are_described(community):
    overview = community.group_overview()
    assert len(overview) == 3
    for group in overview.itertuples():
        field = group.venues[0][:4]
        assert group.central[0] == f"{field.title()} Author0"
        assert sorted(group.venues) == [f"{field} forum", f"{field} letters"]
        assert set(group.label.split(", ")) <= set(FIELDS[field])
    assert count(community, "(:Person)-[:IN_GROUP]->(:Group {method: 'consensus'})") == 24


def test_the_same_graph_gives_the_same_groups(community):
    first = community.groups(k=7)
    community.groups(k=2)
    assert community.groups(k=7).equals(first)
    assert first["group"].nunique() == 7


def test_filters(community):
    assert fields(community.groups(k=2, until=2015)) == APART[1:]
    assert fields(community.groups(k=1, org="gene university")) == APART[:1]
    assert fields(community.groups("venue", 1, org="reef")) == [["reef"]]
    assert sorted(community.groups(k=2, among=["reef-1", "star-1"])["id"]) == ["reef-1", "star-1"]
    assert list(community.groups("venue", among=["star forum", "nowhere"])["id"]) == ["star forum"]
    assert len(community.groups(k=3, top=2)) == 6


def test_the_simtree_can_be_walked_to_every_leaf(community):
    community.groups(k=3, method="linkclus")

    def leaves(branch):
        for child in community.simtree(branch).itertuples():
            yield from leaves(child.id) if child.id.startswith("person-") else [child.id]

    assert sorted(leaves("person")) == sorted(f"{field}-{n}" for field in FIELDS for n in range(8))
    assert community.simtree("venue")["size"].sum() == 6
    with pytest.raises(CkgError, match="no branch"):
        community.simtree("person-9-9")


def test_refusals(community):
    with pytest.raises(CkgError, match="more groups than the 6 venues"):
        community.groups("venue", 7)
    with pytest.raises(UsageError, match="Choose from: consensus"):
        community.groups(method="magic")
    with pytest.raises(UsageError, match="--org"):
        community.groups("post", org="reef")
    with pytest.raises(CkgError, match="names no venue"):
        community.groups("venue", among=["nowhere"])


def test_command(community, cli):
    done = cli("groups", "--of", "venue", "-k", 3, "--format", "csv")
    rows = list(csv.DictReader(done.stdout.splitlines()))
    assert list(rows[0])[:4] == ["id", "name", "group", "label"]
    assert [row["group"] for row in rows] == list("112233")
    assert "Central: " in done.stderr


def test_a_load_drops_results_and_profiles_alone_are_grouped(community, jsonl):
    community.groups(k=3, method="linkclus")
    community.simrank()
    staff = [
        {
            "id": f"{field}-staff{n}",
            "name": f"Staff {field}{n}",
            "sections": {"interests": "; ".join(phrases[n:])},
        }
        for field, phrases in FIELDS.items()
        for n in range(3)
    ]
    community.load(jsonl(staff), source="staff")
    assert count(community, "(:Group|Branch)") == count(community, "()-[:SIMILAR]->()") == 0
    for method in ("consensus", "pruned", "recom"):
        assert fields(community.groups(k=3, method=method, among=[one["id"] for one in staff])) == APART
    community.unload("staff")


def test_groups_stay_until_the_next_are_whole(community, monkeypatch):
    before = community.groups(k=3)
    monkeypatch.setattr("ckg.groups.storing._MEMBERS_AT_ONCE", 5)
    write = community.store.write

    def interrupt(name, /, **parameters):
        if name == "groups/switch":
            raise KeyboardInterrupt
        return write(name, **parameters)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(community.store, "write", interrupt)
        community.groups(k=2)
    exported = dict(community.to_networkx().nodes(data="group"))
    assert exported == dict(before[["id", "group"]].values)
    assert community.groups(k=3).equals(before)
    assert count(community, "(:Person)-[:IN_GROUP]->()") == 24
