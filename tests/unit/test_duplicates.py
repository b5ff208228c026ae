import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from ckg.errors import InputError
from ckg.loaders.duplicates import check_ids, merge_publications, with_prefix
from ckg.loaders.records import Author, Profile, Publication

ANN, BO = Author("Ann Lee"), Author("Bo Chen")
TITLE = "Behaviour of hypertension in men with diabetes"
PAPER = Publication(TITLE, ids=("doi:10.1/a",), year=2020, venue="Journal of Health", authors=(ANN, BO))
EDITORIAL = Publication("Editorial", year=2020, venue="Nets", authors=(ANN,))


def merged(*records):
    return merge_publications([(f"source {number}", record) for number, record in enumerate(records)])


def copy(**changes):
    return replace(PAPER, **{"ids": (), **changes})


@pytest.mark.parametrize(
    "other",
    [
        copy(ids=PAPER.ids, title="A corrected title"),
        copy(ids=("wos:1",), title=TITLE.upper() + ".", authors=(Author("LEE, A"), Author("CHEN, B"))),
        copy(title=TITLE.replace("Behaviour", "The behavior")),
        copy(title=f"{TITLE}: a cohort study"),
        copy(year=2021, venue="J. Health"),
        copy(year=None),
        copy(authors=(BO,)),
        copy(authors=()),
        copy(id="mine"),
    ],
)
def test_one_paper(other):
    assert len(merged(PAPER, other)) == 1


@pytest.mark.parametrize(
    "other",
    [
        copy(ids=("doi:10.1/b",)),
        copy(ids=PAPER.ids, title="Another chapter", authors=(Author("Jo Diaz"),)),
        copy(title=TITLE.replace("men", "women")),
        copy(title=TITLE.replace("hyper", "hypo")),
        copy(title=f"{TITLE}: Part II"),
        copy(title=f"Erratum: {TITLE}"),
        copy(year=2021, venue="Proceedings of a Workshop"),
        copy(year=2018),
        copy(authors=(Author("Kim Lee"), Author("Jo Diaz"))),
    ],
)
def test_two_papers(other):
    assert len({work.id for work in merged(PAPER, other)}) == 2


@pytest.mark.parametrize(
    "changes",
    [
        {"authors": (BO,)},
        {"authors": ()},
        {"venue": "Graphs"},
        {"venue": None},
        {"year": 2021},
        {"issue": "2"},
        {"pages": "9"},
    ],
)
def test_editorials_stay_two(changes):
    first = replace(EDITORIAL, issue="1", pages="1-2")
    assert len({work.id for work in merged(first, replace(first, **changes))}) == 2
    assert len(merged(first, replace(first, venue="NETS", pages="1"))) == 1


def test_a_record_without_ids_does_not_bridge_two_ids_of_one_scheme():
    assert [work.id for work in merged(copy(id="a"), copy(), copy(id="b"))] == ["a", "b"]


def test_fields_are_combined_and_every_id_is_kept():
    ann = Author("Lee, A.", ids=("orcid:1",), affiliations=("Univ A",))
    other = copy(
        title=TITLE.upper(),
        ids=("wos:1",),
        abstract="Text",
        keywords=("health",),
        authors=(Author("Chen, B."), ann),
    )
    (work,) = merged(PAPER, other)
    assert (work.id, work.aliases, work.sources) == ("doi:10.1/a", ("wos:1",), ("source 0", "source 1"))
    assert (work.record.title, work.record.abstract, work.record.keywords) == (TITLE, "Text", ("health",))
    assert set(work.record.authors) == {replace(ann, name="Ann Lee"), BO}
    assert {work.record.authors[places[-1]].name for record, places in work.copies if record == other} == {"Ann Lee"}


def test_two_owners_lists_of_one_work_make_them_coauthors():
    (work,) = merged(replace(PAPER, authors=(ANN,)), replace(PAPER, authors=(BO,)))
    assert set(work.record.authors) == {ANN, BO}


def test_anonymous_is_nobody():
    assert merged(copy(authors=(Author("[Anonymous]"),)))[0].record.authors == ()


RECORDS = st.builds(
    Publication,
    title=st.sampled_from([TITLE, TITLE.upper(), f"{TITLE}: a study", "Editorial", "An editorial", "Nets"]),
    id=st.sampled_from([None, None, "a", "b"]),
    ids=st.sampled_from([(), (), ("doi:1",), ("doi:2",), ("doi:1", "wos:1"), ("wos:1",), ("wos:2",)]),
    year=st.sampled_from([None, 2020, 2020, 2021]),
    venue=st.sampled_from([None, "Nets", "NETS"]),
    authors=st.sampled_from([(), (ANN,), (ANN, BO), (Author("Chen, B."), Author("Lee, A.")), (Author("Jo Diaz"),)]),
)


@given(st.lists(st.tuples(st.sampled_from("xyz"), RECORDS), max_size=20), st.randoms())
def test_order_and_repetition_change_nothing_and_every_id_resolves_once(records, random):
    works = merge_publications(records)
    assert merge_publications(random.sample(records * 2, 2 * len(records))) == works
    names = [name for work in works for name in (work.id, *work.aliases)]
    assert len(names) == len(set(names))
    assert {name for _, record in records for name in (record.id, *record.ids) if name} <= set(names)
    assert all(len({name[:3] for name in work.record.ids}) == len(work.record.ids) for work in works)


def test_two_sheets_numbered_alike_are_refused_until_one_has_a_prefix():
    staff, guests = [Profile("Ann Lee", "1"), Profile("Bo Chen", "2")], [Profile("Jo Diaz", "1")]
    with pytest.raises(InputError, match="--id-prefix"):
        check_ids(guests, "guests.csv", {"staff": staff})
    check_ids([*with_prefix(guests, "g"), Profile("Lee, A.", "1")], "guests.csv", {"staff": staff})
