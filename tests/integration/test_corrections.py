import csv
import io
import json

import pytest

from ckg import lookup
from ckg.errors import CkgError

RARE = "Ottoline Quarshie"


def paper(key, title, *authors, **more):
    named = [one if isinstance(one, dict) else {"name": one} for one in authors]
    return {"id": key, "title": title, "year": 2020, "authors": named, **more}


PAPERS = [
    paper("p1", "Coral reef bleaching", "Wei Wang", "Bartholomew Nakashima"),
    paper("p2", "Quantum error correction", "Wei Wang", "Ingeborg Thorvaldsen"),
    paper("p3", "Medieval trade routes", "Anna Fischer", "Ingeborg Thorvaldsen"),
    paper("p4", "Medieval guild records", "Anna Fischer", "Ingeborg Thorvaldsen"),
    paper("p5", "Medieval trade laws", "Anna Fischer"),
]


def first_authors(graph):
    mentions = graph.people_mentions().query("position == 0")
    return dict(zip(mentions["publication"], mentions["person"], strict=True))


def partition(graph):
    people = first_authors(graph)
    return sorted({tuple(key for key in people if people[key] == one) for one in people.values()})


def neighbours(graph, person, edge):
    with graph.store.session() as session:
        found = session.run(f"MATCH (:Person {{id: $id}})-[:{edge}]-(n) RETURN n.name", id=person)
        return {row[0] for row in found}


def written(path, rows):
    with path.open("w", newline="", encoding="utf-8-sig") as file:
        writer = csv.DictWriter(file, rows[0], delimiter=";")
        writer.writeheader()
        writer.writerows(rows)
    return path


def test_a_merge_acts_at_once_and_outlives_unload_and_replace(graph, jsonl):
    graph.load(jsonl(PAPERS), source="papers")
    before = first_authors(graph)
    (merged,) = graph.people_merge(before["p1"], before["p2"])["people"][0]
    assert neighbours(graph, merged, "COAUTHOR") == {"Bartholomew Nakashima", "Ingeborg Thorvaldsen"}
    assert {"coral", "quantum"} <= neighbours(graph, merged, "USES")
    assert {lookup.person(graph.store, before[key])["id"] for key in ("p1", "p2")} == {merged}

    graph.unload("papers")
    graph.load(jsonl([{**one, "id": one["id"].upper()} for one in PAPERS[:2]]), source="papers")
    assert partition(graph) == [("P1", "P2")]
    graph.load(jsonl([{**PAPERS[0], "title": "Coral reefs"}, *PAPERS[1:]]), source="papers", replace=True)
    assert ("p1", "p2") in partition(graph)

    graph.people_undo()
    assert partition(graph) == [("p1",), ("p2",), ("p3", "p4", "p5")]
    assert graph.people_decisions().empty


def test_every_id_ever_shown_resolves_whatever_the_order_of_loads(graph, jsonl):
    odd_id = 'staff "7" \\ OR *'
    files = {
        "new": jsonl([paper("n", "Soil nitrogen", RARE)]),
        "old": jsonl([paper("o", "Baroque opera", RARE, year=1999)]),
        "staff": jsonl([{"id": odd_id, "name": RARE, "sections": {"bio": "Soil scientist"}}]),
    }
    shown = []
    for name, file in files.items():
        graph.load(file, source=name)
        shown.append(first_authors(graph)["n"])
    assert len(set(shown)) == 3
    assert lookup.current_ids(graph.store, [*shown, "nobody-0123abcd", ""]) == dict.fromkeys(shown, odd_id)
    everything = graph.people_mentions()

    graph.unload("staff")
    graph.unload("old")
    assert lookup.current_ids(graph.store, shown) == dict.fromkeys(shown, shown[0])
    graph.unload("new")
    assert lookup.current_ids(graph.store, shown) == {}
    graph.load(*reversed(files.values()))
    assert graph.people_mentions().equals(everything)
    assert lookup.current_ids(graph.store, shown) == dict.fromkeys(shown, odd_id)


def test_a_user_overrules_ids_and_both_ids_go_on_resolving(graph, jsonl):
    ids = {"p1": 'a "1"', "p2": 'a "1"', "p3": "b\\2"}
    graph.load(jsonl([paper(key, f"Soil {key}", {"id": one, "name": RARE}) for key, one in ids.items()]))
    assert "different ids of one scheme" in graph.people_review()["against"][0]
    graph.people_merge(ids["p1"], ids["p3"])
    assert lookup.current_ids(graph.store, [ids["p3"]]) == {ids["p3"]: ids["p1"]}
    graph.people_split(RARE, "p2")
    assert partition(graph) == [("p1", "p3"), ("p2",)]
    assert graph.people_review().empty


def test_an_edited_review_is_applied_exported_and_undone_as_a_whole(graph, jsonl, cli, tmp_path):
    graph.load(jsonl(PAPERS))
    original = partition(graph)
    rows = list(csv.DictReader(io.StringIO(cli("people", "review", "--format", "csv").stdout)))
    cases = {row["a_name"]: row for row in rows}
    assert (cases["Wei Wang"]["now"], cases["Anna Fischer"]["now"]) == ("apart", "joined")
    assert "common name" in cases["Wei Wang"]["against"]
    assert "medieval" in cases["Anna Fischer"]["for"]
    with pytest.raises(CkgError, match="no row has a decision"):
        graph.people_apply(written(tmp_path / "review.csv", rows), pairs="merge")

    cases["Wei Wang"]["decision"], cases["Anna Fischer"]["decision"] = "Merge", "split "
    edited = written(tmp_path / "review.csv", rows)
    assert len(json.loads(cli("people", "merge", "--file", edited, "--format", "json").stdout)) == 2
    corrected = [("p1", "p2"), ("p3", "p4"), ("p5",)]
    assert partition(graph) == corrected
    assert graph.people_apply(edited).empty
    assert set(graph.people_review()["a_name"]).isdisjoint(["Wei Wang", "Anna Fischer"])

    graph.people_export(tmp_path / "decisions.jsonl")
    with pytest.raises(CkgError, match="exists"):
        graph.people_export(tmp_path / "decisions.jsonl")
    graph.people_undo()
    assert partition(graph) == original
    graph.people_apply(tmp_path / "decisions.jsonl")
    assert partition(graph) == corrected
    graph.people_undo(file=written(tmp_path / "undo.csv", graph.people_decisions().to_dict("records")))
    assert partition(graph) == original


def test_edited_mentions_move_to_known_and_to_new_people(graph, jsonl, tmp_path):
    graph.load(jsonl(PAPERS))
    wanted = {"p2": first_authors(graph)["p1"], "p4": "another", "p5": "another"}
    rows = graph.people_mentions().drop(columns="mention").to_dict("records")
    for row in rows:
        row["person"] = wanted.get(row["publication"], row["person"]) if row["position"] == 0 else row["person"]
    graph.people_apply(written(tmp_path / "mentions.csv", rows))
    assert partition(graph) == [("p1", "p2"), ("p3",), ("p4", "p5")]
    people = first_authors(graph)
    graph.people_split(people["p4"], "p5", to=people["p3"])
    assert partition(graph) == [("p1", "p2"), ("p3", "p5"), ("p4",)]


def test_a_bad_correction_names_its_cause_and_changes_nothing(graph, jsonl, tmp_path):
    graph.load(jsonl(PAPERS))
    people = first_authors(graph)
    good = {"a": people["p1"], "b": people["p2"], "decision": "merge"}
    (tmp_path / "other.jsonl").write_text('{"id": "x", "kind": "categories", "made": "2024-01-01", "groups": []}')
    for call, message in [
        (lambda: graph.people_merge("Wei Wang", "Anna Fischer"), "fits several"),
        (lambda: graph.people_split("Anna Fischer", "p1"), "no publication or mention"),
        (lambda: graph.people_split("Anna Fischer", name="Anna Fischer"), "leaves nobody"),
        (lambda: graph.people_undo(), "nothing to undo"),
        (lambda: graph.people_undo("d123"), "No decision has the id"),
        (
            lambda: graph.people_apply(written(tmp_path / "a.csv", [good, good | {"b": "zz"}])),
            "line 3: Nobody",
        ),
        (lambda: graph.people_apply(written(tmp_path / "b.csv", [good | {"decision": "maybe"}])), "line 2"),
        (lambda: graph.people_apply(tmp_path / "other.jsonl"), "line 1: this is no merge or split"),
    ]:
        with pytest.raises(CkgError, match=message):
            call()
    assert graph.people_decisions().empty


def test_spellings_of_organizations_and_venues_are_corrected_alike(graph, jsonl, cli, tmp_path):
    def names(of):
        return set(graph.spellings(of)["name"])

    places = [
        "University of Tulsa",
        "Physics, University of Tulsa",
        "Tulsa Univ.",
        "Medicine, University of Tulsa",
    ]
    venues = ["Soil Days", "Soil Days", "Soil Days 2019", "Proc. 3rd Soil Days"]
    records = [
        paper(f"p{n}", f"Soil {n}", {"name": RARE, "affiliation": place}, venue=venue)
        for n, (place, venue) in enumerate(zip(places, venues, strict=True))
    ]
    graph.load(jsonl(records), source="papers")
    person = first_authors(graph)["p0"]
    doubt = graph.spellings_review("organization").iloc[0]
    graph.spellings_merge("organization", doubt["a"], doubt["b"])
    assert neighbours(graph, person, "AFFILIATED_WITH") == {"University of Tulsa"}
    cli("organizations", "split", "university of tulsa", "medicine", "--name", "Tulsa Medical School")
    editions = graph.spellings_review("venue").assign(decision="merge").to_dict("records")
    graph.people_apply(written(tmp_path / "venues.csv", editions))

    graph.load(jsonl(records[::-1]), source="papers", replace=True)
    assert neighbours(graph, person, "AFFILIATED_WITH") == {"University of Tulsa", "Tulsa Medical School"}
    assert neighbours(graph, person, "PUBLISHES_IN") == {"Soil Days"}
    graph.people_undo(of="organization")
    assert (names("organization"), names("venue")) == ({"University of Tulsa"}, {"Soil Days"})
    with pytest.raises(CkgError, match="Did you mean"):
        graph.spellings_merge("venue", "Soil Days", "Soil Dais")
