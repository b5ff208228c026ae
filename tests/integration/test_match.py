"""Reviewers for submissions, and their assignment."""

import json
import logging
from collections import Counter
from datetime import date

import pandas as pd
import pytest

from ckg.errors import CkgError

YEAR = date.today().year - 1
PEOPLE = {
    "ada": ("Ada Byron", "University of Tartu"),
    "bo": ("Bo Lund", "Lund University"),
    "cy": ("Cy Moreau", "University of Tartu"),
    "di": ("Di Okafor", "University of Lagos"),
    "ed": ("Ed Varga", None),
    "fay": ("Fay Prolific", "University of Oslo"),
    "john": ("John Smith", "Yale University"),
    "jane": ("Jane Smith", "Brown University"),
    "gil": ("Gil Amado", "University of Porto"),
    "hal": ("Hal Ito", "Yale University"),
}
WROTE = [
    ("Tidal turbine blades in strong currents", "ada", "bo"),
    ("Tidal turbine wakes", "cy"),
    ("Fatigue of tidal turbine blades", "di"),
    ("Erosion of tidal turbine blades", "di"),
    ("Turbine noise", "ed"),
    ("Tidal mud and its worms", "john", "gil"),
    ("Tidal marshes", "jane"),
    ("Tidal clocks", "hal"),
    *((f"Wind turbine siting, part {number}", "fay") for number in range(30)),
    ("Lichens on granite", "gil"),
]
TIDAL = {
    "id": "s1",
    "title": "Fatigue and erosion of blades",
    "abstract": "We test tidal turbine blades, zyzzyva.",
}


@pytest.fixture(scope="module")
def community(module_graph, jsonl):
    def author(key):
        return {"id": key, "name": PEOPLE[key][0], "affiliation": PEOPLE[key][1]}

    papers = [
        {"id": f"w{number}", "title": title, "year": YEAR, "authors": [*map(author, authors)]}
        for number, (title, *authors) in enumerate(WROTE)
    ]
    module_graph.load(jsonl(papers))
    return module_graph


def _by(*names, **more):
    return {
        **TIDAL,
        "authors": [name if isinstance(name, dict) else {"name": name} for name in names],
        **more,
    }


def _conflicts(community, file):
    return dict(community.match(file, keep_conflicts=True)[["id", "conflict"]].values)


def test_the_specialist_beats_the_prolific_and_shows_why(community, jsonl):
    found = community.match(jsonl([TIDAL]))
    assert found["id"][0] == "di"
    assert found["id"].tolist().index("ada") < found["id"].tolist().index("fay")
    assert set(found["evidence"][0]) == {f"{title} ({YEAR})" for title, who, *_ in WROTE if who == "di"}
    assert found["conflict"][0] == "unknown: the submission names no authors"


def test_scores_depend_on_neither_the_pool_nor_other_submissions(community, jsonl):
    alone = community.match(jsonl([TIDAL])).set_index("id")["score"]
    far = {"id": "s2", "title": "Monetary policy, inflation and fatigue among central bankers"}
    together = community.match(jsonl([far, TIDAL]), among=["di", "ed"]).set_index(["topic", "id"])["score"]
    assert together["s1"].to_dict() == pytest.approx(alone[["di", "ed"]].to_dict(), abs=1e-5)
    assert together["s2", "di"] < together["s1", "di"] / 2


def test_authors_coauthors_and_colleagues_are_left_out_and_listed(community, jsonl, cli):
    done = cli("match", jsonl([_by("Byron, Ada")]), "--format", "json")
    conflict = {row["id"]: row["conflict"] for row in json.loads(done.stdout)}
    assert not {"ada", "bo", "cy"} & set(conflict)
    assert conflict["di"] == "none"
    assert conflict["ed"].startswith("unknown: Ed Varga has no affiliation")
    for reason in (
        "(ada), same_person",
        "(bo), coauthor: Ada Byron and Bo Lund wrote Tidal",
        "(cy), organization",
    ):
        assert reason in done.stderr


def test_a_name_excludes_everyone_it_could_fit_and_their_coauthors(community, jsonl):
    file = jsonl([_by("J. Smith")])
    assert not {"john", "jane", "gil"} & set(community.match(file)["id"])
    conflict = _conflicts(community, file)
    assert conflict["jane"] == "same_person: could be the author J. Smith"
    assert conflict["hal"].startswith("unknown: J. Smith and Hal Ito may both be at Yale University")
    assert conflict["di"].startswith("unknown: J. Smith fits 2 people")


@pytest.mark.parametrize("author", ["Okafor", "OKAFOR, D.", {"id": "di"}, {"id": "di", "name": "Diana Married"}])
def test_an_author_is_found_however_they_are_given(community, jsonl, author):
    assert "di" not in community.match(jsonl([_by(author)]))["id"].tolist()


def test_a_newcomers_affiliation_counts(community, jsonl):
    conflict = _conflicts(community, jsonl([_by({"name": "Zed Quux", "affiliation": "Physics Dept, Univ. Lagos"})]))
    assert conflict["di"].startswith("organization: both at University of Lagos")
    assert conflict["ada"] == "unknown: Zed Quux is not in the graph"


def test_an_anonymous_copy_of_a_loaded_paper_is_kept_from_its_authors(community, jsonl):
    assert not {"ada", "bo"} & set(community.match(jsonl([_by("Anonymous", title=WROTE[0][0].upper())]))["id"])


def test_old_conflicts_lapse(community, jsonl):
    found = community.match(jsonl([_by("Ada Byron")]), as_of=YEAR + 9)["id"].tolist()
    assert "bo" in found
    assert "ada" not in found


def test_other_formats_give_the_same_reviewers(community, jsonl, tmp_path):
    title, abstract = TIDAL["title"], TIDAL["abstract"]
    (tmp_path / "s.bib").write_text(f"@misc{{k, title={{{title}}}, abstract={{{abstract}}}, author={{Byron, Ada}}}}")
    (tmp_path / "s.csv").write_text(f"ID;Title;Abstract;Authors\ns1;{title};{abstract};Ada Byron\n")
    expected = community.match(jsonl([_by("Ada Byron")]))[["id", "score"]]
    for given in (tmp_path / "s.bib", tmp_path / "s.csv", pd.DataFrame([_by("Ada Byron")])):
        assert community.match(given)[["id", "score"]].equals(expected)


def test_nothing_of_a_submission_reaches_the_server_or_a_log(community, jsonl, caplog):
    file = jsonl([_by("Ada Byron", "Zed Quux", id="secret-id")])
    with caplog.at_level(logging.DEBUG):
        assert len(community.assign(file, per_paper=1, max_load=1)) == len(community.match(file, top=1)) == 1
    # At this level the driver logs every parameter that it sends.
    assert "since" in caplog.text
    assert not [word for word in ("zyzzyva", "quux", "secret-id") if word in caplog.text.lower()]


def test_two_submissions_with_one_id_are_refused(community, jsonl):
    with pytest.raises(CkgError, match="2 different submissions have the id 's1'"):
        community.match(jsonl([TIDAL, {"id": "s1", "title": "Moss"}]))


def test_an_assignment_keeps_every_constraint(community, jsonl, cli):
    file = jsonl([_by("Ada Byron"), _by("Di Okafor", id="s2"), {"id": "s3", "title": "Unheard-of matters"}])
    rows = json.loads(cli("assign", file, "--per-paper", 3, "--max-load", 1, "--format", "json").stdout)
    assert Counter(row["topic"] for row in rows) == {"s1": 3, "s2": 3, "s3": 3}
    assert len({row["id"] for row in rows}) == 9
    pairs = {(row["topic"], row["id"]) for row in rows}
    assert {("s1", "di"), ("s2", "ada"), ("s2", "bo")} <= pairs
    assert not pairs & {("s1", "ada"), ("s1", "bo"), ("s1", "cy"), ("s2", "di")}


@pytest.mark.parametrize(
    ("pool", "per_paper", "cause"),
    [
        (["di"], 2, "--per-paper 2 is more than the pool's 1"),
        (["ada", "bo"], 1, r"conflicts leave fewer than --per-paper 1 reviewers for s1 \(has 0\)"),
        (["di"], 1, "2 submissions need 2 reviews, and the pool's 1 reviewers can give 1 at --max-load 1"),
        (["ada", "di"], 1, "s1, s2 need 2 reviews, .* can give 1 at --max-load 1. Raise it to 2"),
    ],
)
def test_an_impossible_assignment_names_what_binds(community, jsonl, pool, per_paper, cause):
    file = jsonl([_by("Ada Byron"), _by("Ada Byron", id="s2")])
    with pytest.raises(CkgError, match=cause):
        community.assign(file, per_paper=per_paper, max_load=1, among=pool)
