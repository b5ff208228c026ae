import random

import pytest

from ckg.loaders.pages import page_tables, searched_names
from ckg.loaders.pages.choosing import ACCEPTED, REJECTED
from ckg.loaders.records import Decision, Page
from ckg.web.delta import delta_groups
from ckg.web.discovery import discover

JO = "Jo March"
GOLF = [Page(JO, f"http://golf{n}.org/", snippet=f"Jo March golf birdie tournament round{n}") for n in range(4)]
GENES = [Page(JO, f"http://lab{n}.edu/", snippet=f"Jo March yeast genome sequencing run{n}") for n in range(2)]


def tables(pages, known=None, decisions=()):
    names = {name: name for name in searched_names(pages)}
    return page_tables([("source", page) for page in pages], names, known or {}, decisions).tables


def mentions(*arguments):
    return {(row["start"], row["end"]): row for row in tables(*arguments)[1].rows.to_dicts()}


def about(*arguments):
    return {page for (person, page), row in mentions(*arguments).items() if person == JO and row["about"]}


def urls(pages):
    return {page.url for page in pages}


def test_a_name_splits_into_people_with_their_keywords():
    found = mentions(GOLF + GENES)
    assert [found[JO, page.url]["group"] for page in GOLF + GENES] == [1, 1, 1, 1, 2, 2]
    assert {"yeast", "genome"} <= set(found[JO, GENES[0].url]["keywords"])


@pytest.mark.parametrize(("profile", "theirs"), [("yeast genomes", GENES), ("", GOLF), ("tax law", [])])
def test_the_known_person_is_the_group_that_matches_or_else_the_largest(profile, theirs):
    assert about(GOLF + GENES, {JO: profile}) == urls(theirs)


def test_pages_with_colleagues_beat_the_largest_group():
    colleague = [Page("Amy Curtis", page.url, snippet="Amy Curtis") for page in GENES]
    assert about(GOLF + GENES + colleague) == urls(GENES)


def test_the_later_correction_holds_and_carries_new_pages_of_its_group():
    def said(kind, day):
        return Decision(day, kind, day, ((JO,), ("lab0.edu",)))

    assert about(GOLF + GENES, {}, [said(ACCEPTED, "2"), said(REJECTED, "1")]) == urls(GENES)
    assert about(GOLF + GENES, {}, [said(ACCEPTED, "1"), said(REJECTED, "2")]) == urls(GOLF)


def test_a_pair_search_gives_nobody_a_page_that_does_not_name_them():
    page = Page('"Amy Curtis" "Jo March"', "http://amy.org/", snippet="Amy Curtis paints")
    assert {person: row["about"] for (person, _), row in mentions([page]).items()} == {
        "Amy Curtis": True,
        JO: False,
    }


def test_short_forms_are_found_and_only_a_list_puts_names_side_by_side():
    text = "March, J., Pete Laurie and A. Stranger. Thanks are due to Amy Curtis. Jo March"
    others = [Page(name, f"http://{name[:3]}.org/") for name in ("Peter J. Laurie", "Amy Curtis", "Beth Stranger")]
    found = mentions([Page(JO, "http://paper.org/", snippet=text), *others])
    assert {person: row["beside"] for (person, page), row in found.items() if "paper" in page} == {
        JO: ["Peter J. Laurie"],
        "Peter J. Laurie": [JO],
        "Amy Curtis": None,
    }


def test_the_order_of_records_changes_nothing():
    pages = [
        *GOLF,
        *GENES,
        Page("Amy Curtis", "https://www.lab0.edu/index.html", snippet="Amy Curtis, Jo March"),
    ]
    shuffled = random.Random(1).sample(pages, len(pages))
    assert [table.rows.rows() for table in tables(pages)] == [table.rows.rows() for table in tables(shuffled)]


@pytest.mark.parametrize("name", ["Plato", "王 小明", "?", "Jo (a+"])
def test_a_result_needs_only_a_query_and_an_address(name):
    assert [row["about"] for row in mentions([Page(name, "http://a.org")]).values()] == [True]


def test_delta_keywords_split_a_name():
    groups = delta_groups(JO, [page.snippet for page in GOLF + GENES])
    assert [group for group, _ in groups] == [1, 1, 1, 1, 2, 2]
    assert "golf" in groups[0][1] and "yeast" in groups[-1][1]


def test_discovery_suggests_new_recurring_people_only():
    texts = [
        "Joint work with Robert Hooke and J. March at the Royal Society, once with Mary Anning.",
        "Royal Society news: Dr. Bob Hooke thanks Josephine March.",
    ]
    results = [{"name": JO, "page": f"p{n}", "title": None, "text": text} for n, text in enumerate(texts)]
    [row] = discover(results, ["Josephine March"], min_pages=2)
    assert (row["name"].split()[-1], row["evidence"], row["seen_with"]) == ("Hooke", ["p0", "p1"], [JO])
