import json

import pytest

from ckg.errors import InputError
from ckg.loaders.records import Page, Post, Profile, Publication

ORCID = "0000-0002-1825-0097"
WORK = {
    "id": "https://openalex.org/W1",
    "title": "On <i>E. coli</i> &amp; x < y",
    "publication_year": 2020,
    "publication_date": "2020-01-01",
    "abstract_inverted_index": {"be": [1, 3], "To": [0], "or": [2]},
    "authorships": [{"author": {"id": "https://openalex.org/A2", "display_name": "Ann Lee", "orcid": ORCID}}],
}


@pytest.mark.parametrize(
    "text",
    [
        json.dumps([WORK, WORK]),
        json.dumps({"meta": {}, "results": [WORK, WORK]}, indent=1),
        f"{json.dumps(WORK)}\n\n{json.dumps(WORK)}\n",
        f"{json.dumps({'results': [WORK]})}\n" * 2,
        json.dumps(WORK, indent=1) * 2,
        f"// saved\n```json\n{json.dumps([WORK, WORK])}\n```\n",
    ],
)
def test_openalex_in_any_packaging(reading_of, text):
    paper, again = reading_of(text).records
    assert paper == again
    assert (paper.title, paper.abstract, paper.date) == ("On E. coli & x < y", "To be or be", "2020")
    assert paper.authors[0].ids == ("openalex:A2", f"orcid:{ORCID}")


def test_a_record_of_the_wrong_shape_is_skipped_with_its_path(reading_of):
    reading = reading_of(json.dumps([WORK, WORK | {"authorships": [{"author": 3}]}]))
    (skip,) = reading.skipped
    assert (reading.kept, skip.where) == (1, "record 2")
    assert "authorships[0].author" in skip.reason


def test_crossref_and_csl(reading_of):
    people = [{"family": "Dijk", "given": "Jan", "non-dropping-particle": "van"}, {"name": "A Group"}]
    item = {"DOI": "10.1000/X", "type": "book", "title": ["One"], "subtitle": ["Two"], "author": people}
    reply = {"message": {"query": {}, "items": [item | {"member": "1", "issued": {"date-parts": [[None]]}}]}}
    crossref, csl = (
        reading_of(json.dumps(reply)),
        reading_of(json.dumps([item | {"issued": {"raw": "2020-3"}}])),
    )
    assert (crossref.format, csl.format) == ("crossref-json", "csl-json")
    assert [(p.title, p.ids, p.date) for p in crossref.records + csl.records] == [
        ("One: Two", ("doi:10.1000/x",), None),
        ("One: Two", ("doi:10.1000/x",), "2020-03"),
    ]
    assert [author.name for author in csl.records[0].authors] == ["van Dijk, Jan", "A Group"]


def test_a_bare_first_item_does_not_hide_the_format(reading_of):
    items = [{"type": "webpage", "title": "One"}, {"title": "Two", "author": [{"literal": "Ann Lee"}]}]
    assert [len(paper.authors) for paper in reading_of(json.dumps(items)).records] == [0, 1]


def test_orcid_gives_its_owner_and_one_publication_a_group(reading_of):
    def id(value, relationship):
        return {
            "external-id-type": "doi",
            "external-id-value": value,
            "external-id-relationship": relationship,
        }

    ids = {"external-id": [id("10.1000/book", "part-of"), id("10.1000/chapter", "self")]}
    summary = {"title": {"title": {"value": "One"}}, "external-ids": ids, "publication-date": None}
    record = {
        "orcid-identifier": {"path": ORCID},
        "person": {
            "name": {"given-names": {"value": "Ann"}, "family-name": {"value": "Lee"}},
            "biography": None,
        },
        "activities-summary": {"works": {"group": [{"work-summary": [summary, summary]}]}},
    }
    reading = reading_of(json.dumps(record))
    owner, paper = reading.records
    assert (reading.read, owner.name, paper.ids) == (1, "Lee, Ann", ("doi:10.1000/chapter",))
    assert paper.authors[0].ids == owner.ids == (f"orcid:{ORCID}",)


def test_native_kinds_are_told_from_their_keys(reading_of):
    records = reading_of(
        '{"id": 1, "Title": "One", "year": "2020", "authors": "Ann Lee; Bo Chen", "abstract": NaN}\n'
        '{"name": "Ann Lee", "sections": {"Bio": "Graphs"}}\n{"text": "Hi", "date": "25 March 2024"}\n'
        '{"query": "Ann Lee", "url": "https://a.example/"}'
    ).records
    assert list(map(type, records)) == [Publication, Profile, Post, Page]
    assert (records[0].id, records[0].year, len(records[0].authors)) == ("1", 2020, 2)
    assert (records[1].sections, records[2].date) == ((("bio", "Graphs"),), "2024-03-25")


@pytest.mark.parametrize("line", ['{"title": "Two', "[1]", '{"title": "Two", "authors": 3}'])
def test_a_broken_native_line_stops_the_file(reading_of, line):
    with pytest.raises(InputError, match="line 2"):
        reading_of(f'{{"title": "One"}}\n{line}\n')


def test_search_replies_give_ranked_pages_without_credentials(reading_of):
    results = [
        {"url": "http://ann:secret@[bad", "title": "Bad"},
        {
            "url": "https://ann:secret@a.example/x",
            "title": "<strong>Ann</strong>",
            "description": "A &amp; B",
        },
    ]
    page = Page("Ann Lee", "https://a.example/x", rank=2, title="Ann", snippet="A & B")
    for reply in (
        {"query": "Ann Lee", "results": results},
        {"query": {"original": "Ann Lee"}, "web": {"results": results}},
    ):
        reading = reading_of(json.dumps(reply))
        assert (reading.records, [skip.reason for skip in reading.skipped]) == ([page], ["malformed URL"])
        assert "secret" not in repr(reading)


def test_a_search_whose_engines_failed_is_noted(reading_of):
    reading = reading_of(json.dumps({"query": "Ann", "results": [], "unresponsive_engines": [["ddg", "timeout"]]}))
    assert "ddg: timeout" in reading.notes[0]


@pytest.mark.parametrize("doctype", ["", '<!DOCTYPE dblp SYSTEM "dblp.dtd">'])
def test_dblp_is_read_without_its_dtd(reading_of, doctype):
    paper, person = reading_of(
        f'<?xml version="1.0" encoding="ISO-8859-1"?>{doctype}<dblp><r><article key="j/x/M20">'
        f'<author pid="1/2" orcid="{ORCID}">J&ouml;rg Müller 0001</author><editor>Bo</editor>'
        "<title>On <i>k</i>-cores.</title><year>2020</year><ee>https://doi.org/10.1000/X</ee></article></r>"
        '<www key="homepages/1/2"><author>Ann Lee</author><note type="affiliation">Univ A</note></www>'
        "</dblp>".encode("latin-1")
    ).records
    assert (paper.title, paper.ids) == ("On k-cores.", ("dblp:j/x/M20", "doi:10.1000/x"))
    assert [(a.name, a.ids) for a in paper.authors] == [("Jörg Müller 0001", ("dblp:1/2", f"orcid:{ORCID}"))]
    assert person == Profile("Ann Lee", ids=("dblp:1/2",), affiliations=("Univ A",))
