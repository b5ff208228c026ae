from collections import defaultdict

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ckg.loaders import identity
from ckg.loaders.identity.kinds import MERGE_PEOPLE, SPLIT_PEOPLE
from ckg.loaders.records import Author, Decision, Profile, Publication, Work

TOPICS = [
    "Coral reef bleaching",
    "Quantum error correction",
    "Medieval trade routes",
    "Soil nitrogen cycles",
    "Compiler register allocation",
    "Baroque opera staging",
]


def works(*author_lists, titles=TOPICS):
    """A paper for each list of authors; by default, no two are alike in topic."""
    return [
        Work(f"p{n}", Publication(title, year=2020, authors=tuple(map(author, authors))), ())
        for n, (authors, title) in enumerate(zip(author_lists, titles, strict=False))
    ]


def author(one):
    return one if isinstance(one, Author) else Author(one)


def first_authors(papers, profiles=(), decisions=()):
    """The papers, and then the profiles, in sets by who their first author is."""
    person_of = identity.resolve(papers, profiles, decisions).person_of
    sets, row = defaultdict(list), 0
    for number, size in enumerate([len(work.record.authors) for work in papers] + [1] * len(profiles)):
        sets[person_of[row]].append(number)
        row += size
    return sorted(sets.values())


def decision(kind, papers, *groups, made="2024"):
    ids = identity.resolve(papers, [], []).mention_ids
    anchors = tuple(tuple(f"{ids[row]} @{papers[row].id}" for row in group) for group in groups)
    return Decision(f"{kind}{groups}", kind, made, anchors)


def test_a_shared_id_joins_any_names_and_different_ids_keep_equal_names_apart():
    orcid = ("orcid:0000-0002-1825-0097",)
    papers = works(
        [Author("Ada Byron", "7")],
        [Author("Ada Lovelace", "7", orcid)],
        [Author("A. King", ids=orcid)],
        [Author("Ada Lovelace", "8")],
    )
    assert first_authors(papers) == [[0, 1, 2], [3]]
    assert [(one.id, one.aliases) for one in identity.resolve(papers, [], []).people] == [
        ("7", orcid),
        ("8", ()),
    ]


def test_a_mention_without_an_id_does_not_bridge_two_ids():
    name, friend = "Ottoline Quarshie", "Bartholomew Nakashima"
    papers = works([Author(name, "1"), friend], [name, friend], [Author(name, "2"), friend])
    assert first_authors(papers) in ([[0, 1], [2]], [[0], [1, 2]])


def test_a_lumped_database_id_does_not_join_two_orcids_but_an_orcid_joins_two_database_ids():
    def paper(*ids):
        return [Author("Wei Wang", ids=ids)]

    papers = works(paper("orcid:a", "scopus:1"), paper("orcid:b", "scopus:1"), paper("orcid:a", "scopus:2"))
    assert first_authors(papers) == [[0, 2], [1]]


def test_a_rare_name_needs_no_evidence_and_a_common_one_does():
    assert first_authors(works(["Ottoline Quarshie"], ["Quarshie, Ottoline"])) == [[0, 1]]
    assert first_authors(works(["Li X"], ["Li X"], ["Wei Wang"], ["Wei Wang"])) == [[0], [1], [2], [3]]


@pytest.mark.parametrize("short", ["John Smith", "J. Smith", "Smith J", "John A. Smith"])
def test_a_shared_coauthor_joins_spellings(short):
    papers = works(["John Smith", "Maria Kowalczyk"], [short, "Kowalczyk, M."], ["John Smith", "Piet Hein"])
    assert first_authors(papers) == [[0, 1], [2]]


def test_affiliations_tell_namesakes_apart():
    places = [
        "Dept. of Physics, University of Tartu",
        "Tartu Univ., Estonia",
        "Kyoto University",
        "Kyoto Univ",
    ]
    assert first_authors(works(*([Author("Wei Wang", affiliations=(one,))] for one in places))) == [
        [0, 1],
        [2, 3],
    ]


def test_initials_do_not_bridge_john_and_jane():
    team = ["Ottoline Quarshie", "Bartholomew Nakashima"]
    papers = works(["John Smith", *team], ["J. Smith", *team], ["Jane Smith", *team], titles=TOPICS[:1] * 3)
    assert first_authors(papers) == [[0], [1], [2]]


def test_two_authors_of_one_paper_are_two_people():
    person_of = identity.resolve(works(["Ottoline Quarshie"] * 2, ["Ottoline Quarshie"]), [], []).person_of
    assert person_of[0] != person_of[1]


def test_staff_join_their_papers_and_lend_them_their_id():
    papers = works(["Smith, J."], ["Wang, Wei"], [Author("Wei Wang", affiliations=("Kyoto University",))])
    staff = [Profile("Jane Smith", "s1"), Profile("Wei Wang", "s2", affiliations=("University of Tartu",))]
    assert first_authors(papers, staff) == [[0, 3], [1, 4], [2]]
    assert {("s1", "Jane Smith"), ("s2", "Wei Wang")} < {
        (one.id, one.name) for one in identity.resolve(papers, staff, []).people
    }


def test_the_later_decision_holds_and_other_kinds_are_ignored():
    papers = works(["Li X"], ["Li X"], ["Li X"])
    merged = decision(MERGE_PEOPLE, papers, [0], [1], [2], made="2024")
    other = Decision("other", "categories", "2026", (("work",),))
    for made, expected in (("2025", [[0], [1, 2]]), ("2023", [[0, 1, 2]])):
        split = decision(SPLIT_PEOPLE, papers, [0], [1, 2], made=made)
        assert first_authors(papers, decisions=[merged, split, other]) == expected


def test_a_split_holds_what_it_takes_off_and_confirms_nothing_else():
    papers = works(*[["Li X"]] * 4)
    split = decision(SPLIT_PEOPLE, papers, [0, 1], [2, 3])
    assert first_authors(papers, decisions=[split]) == [[0], [1], [2, 3]]


def test_two_splits_of_one_person_at_once_both_hold():
    papers = works(*[[Author("Li X", "1")]] * 4)
    splits = [decision(SPLIT_PEOPLE, papers, [0, 1, 2], [3]), decision(SPLIT_PEOPLE, papers, [0, 1, 3], [2])]
    assert first_authors(papers, decisions=splits) == [[0, 1], [2], [3]]
    resolved = identity.resolve(papers, [], splits)
    assert resolved.people[resolved.person_of[0]].id == "1"


def test_a_decision_outlives_a_corrected_title_and_another_spelling():
    merged = decision(MERGE_PEOPLE, works(["Li X"], ["Wei Wang"]), [0], [1])
    later = works(["Li X"], ["Wang, W."], titles=["Coral reef bleaching, corrected", TOPICS[1]])
    assert first_authors(later, decisions=[merged]) == [[0, 1]]


def test_a_decision_stays_on_its_paper_among_papers_of_one_title():
    papers = works(*[[Author("Li X", "1")]] * 3, titles=["Preface"] * 3)
    split = decision(SPLIT_PEOPLE, papers[1:], [0], [1])
    assert first_authors(papers, decisions=[split]) == [[0, 1], [2]]


_AUTHORS = st.builds(
    Author,
    st.sampled_from(["John Smith", "Jane Smith", "J. Smith", "Ottoline Quarshie", "O. Quarshie", "Li X", "?"]),
    ids=st.sampled_from([(), (), (), ("orcid:a",), ("orcid:b",)]),
)


@given(st.lists(st.lists(_AUTHORS, max_size=4), max_size=6))
def test_what_must_never_be_joined_never_is(author_lists):
    resolved = identity.resolve(works(*author_lists), [], [])
    mentions = [(paper, one) for paper, authors in enumerate(author_lists) for one in authors]
    assert len({one.id for one in resolved.people}) == len(resolved.people)
    assert len(set(resolved.mention_ids)) == len(mentions)
    for number in range(len(resolved.people)):
        theirs = [one for one, person in zip(mentions, resolved.person_of, strict=True) if person == number]
        ids = {one.ids for _, one in theirs if one.ids}
        assert len(ids) <= 1
        if not ids:
            assert len({paper for paper, _ in theirs}) == len(theirs)
            assert not {"John Smith", "Jane Smith"} <= {one.name for _, one in theirs}


def test_organizations_lose_departments_and_abbreviations_but_not_campuses():
    printed = {
        "Dept. of Physics, Stanford Univ., CA 94305, USA": ("Stanford University",),
        "Stanford University": ("Stanford University",),
        "University of Washington; Washington University": (
            "University of Washington",
            "Washington University",
        ),
        "University of California, Davis": ("University of California, Davis",),
        "UC Davis": ("University of California, Davis",),
        "University of California, Irvine, USA": ("University of California, Irvine",),
    }
    assert identity.organizations(dict.fromkeys(printed, 1), []) == printed


def test_venues_differ_by_more_than_case_and_punctuation():
    named = identity.venues({"The Journal of A & B": 2, "JOURNAL OF A AND B": 5, "*SEM": 1, "SEM": 1}, [])
    assert list(named.values()) == ["The Journal of A & B", "The Journal of A & B", "*SEM", "SEM"]
