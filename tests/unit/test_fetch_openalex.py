"""Against a local server that behaves as OpenAlex's documentation says."""

import logging

import pytest

from ckg import Graph
from ckg.errors import CkgError
from ckg.fetch import CapReachedError, Service, ServiceError, service
from ckg.loaders.formats import read
from tests.local_service import serving

KEY = "key-that-must-not-show"


def work(number, authors=1):
    authorships = [{"author": {"display_name": f"Author {at}"}} for at in range(authors)]
    return {"id": f"https://openalex.org/W{number}", "title": f"Work {number}", "authorships": authorships}


class OpenAlex:
    def __init__(self):
        self.faults = []  # statuses for the next calls for a page; None lets one through
        self.works = [work(number, 100 if number == 7 else 1) for number in range(250)]

    def __call__(self, request):
        if request.headers["Authorization"] != f"Bearer {KEY}":
            return 401, {}, {"error": f"Invalid key {request.headers['Authorization']}"}
        if request.path == "/works":
            if self.faults and (status := self.faults.pop(0)):
                return status, {}, {"error": f"Refused for {KEY}"}
            start = int(request.query["cursor"].replace("*", "0"))
            page = self.works[start : start + int(request.query["per_page"])]
            meta = {"count": len(self.works), "next_cursor": str(start + len(page)) if page else None}
            return 200, {}, {"meta": meta, "results": page}
        namesakes = [{"id": f"https://openalex.org/A{number}", "display_name": "Ann Lee"} for number in (2, 3)]
        return {
            "/works/W7": (200, {}, work(7, 120)),
            "/institutions/ror:00za53h95": (200, {}, {"id": "https://openalex.org/I1"}),
            "/authors/A1": (301, {"Location": "/authors/A2"}, b""),
            "/authors/A2": (200, {}, namesakes[0]),
            "/authors": (200, {}, {"results": namesakes}),
        }.get(request.path, (404, {"Content-Type": "text/html"}, b"<html>"))


@pytest.fixture
def waits(monkeypatch):
    asked = []
    monkeypatch.setattr(service.time, "sleep", asked.append)
    return asked


@pytest.fixture
def openalex(monkeypatch, tmp_path, waits):
    api = OpenAlex()
    api.file = tmp_path / "works.jsonl.gz"
    with serving(api) as (url, api.requests), Graph(tmp_path / "home") as graph:
        monkeypatch.setenv("OPENALEX_URL", url)
        monkeypatch.setenv("OPENALEX_API_KEY", KEY)
        api.fetch = lambda **options: graph.fetch_openalex(api.file, **options)
        yield api


def test_pages_become_a_file_with_whole_author_lists(openalex):
    report = openalex.fetch(institutions=["https://ror.org/00za53h95"], authors="A1", since=2020, until="2024-02")
    records = read(openalex.file).records
    assert [record.title for record in records] == [f"Work {number}" for number in range(250)]
    assert (report["works"][0], len(records[7].authors)) == (250, 120)
    assert openalex.requests[-1].query["filter"] == (
        "authorships.institutions.lineage:I1,authorships.author.id:A2,"
        "from_publication_date:2020-01-01,to_publication_date:2024-02-29"
    )


def test_it_backs_off_and_keeps_the_key_out_of_logs(openalex, waits, caplog):
    caplog.set_level(logging.DEBUG)
    openalex.faults = [503, 403, 500]
    assert openalex.fetch(filters=["type:article"])["works"][0] == 250
    assert [wait for wait in waits if wait >= 1] == [1, 2, 4]
    assert "Trying again" in caplog.text
    assert KEY not in caplog.text


def test_it_goes_on_after_the_daily_budget(openalex):
    openalex.faults = [None, 429]
    with pytest.raises(CkgError, match=r"100 works are kept.*after midnight UTC"):
        openalex.fetch(filters=["type:article"])
    assert not openalex.file.exists()
    with pytest.raises(CkgError, match="--overwrite"):
        openalex.fetch(filters=["type:book"])
    with openalex.file.with_suffix(".gz.part").open("ab") as stream:
        stream.write(b"half a page")
    assert openalex.fetch(filters=["type:article"])["calls"][0] == 3
    assert len({record.ids for record in read(openalex.file).records}) == read(openalex.file).read == 250
    assert [path.name for path in openalex.file.parent.glob("works*")] == [openalex.file.name]


def test_a_file_is_replaced_only_when_asked_and_never_by_nothing(openalex):
    openalex.file.write_text("mine")
    with pytest.raises(CkgError, match="--overwrite"):
        openalex.fetch(filters=["type:article"])
    openalex.works = []
    assert openalex.fetch(filters=["type:article"], overwrite=True)["works"][0] == 0
    assert openalex.file.read_text() == "mine"


@pytest.mark.parametrize(("author", "message"), [("Ann Lee", r"(?s)fits several.*A2.*A3"), ("A9", "no author A9")])
def test_an_unclear_author_is_not_guessed(openalex, author, message):
    with pytest.raises(CkgError, match=message):
        openalex.fetch(authors=[author])


def test_a_wrong_key_is_named_but_not_shown(openalex, cli):
    arguments = ("fetch", "openalex", "--filter", "type:article", "--out", openalex.file)
    done = cli(*arguments, status=1, env={"OPENALEX_API_KEY": "mistyped"})
    assert "Check OPENALEX_API_KEY" in done.stderr
    assert "mistyped" not in done.stderr


def test_a_key_does_not_follow_a_redirect_to_another_service():
    with (
        serving(lambda request: (200, {}, {})) as (elsewhere, arrived),
        serving(lambda request: (302, {"Location": elsewhere}, b"")) as (url, _),
        Service("It", url, per_second=100, secrets={"X-Key": KEY}) as asked,
        pytest.raises(ServiceError, match="points to"),
    ):
        asked.get("search")
    assert arrived == []


def test_retries_wait_as_told_and_count_towards_the_cap(waits):
    with (
        serving(lambda request: (429, {"Retry-After": "30"}, {})) as (url, requests),
        Service("It", url, per_second=100, most_calls=2) as asked,
        pytest.raises(CapReachedError),
    ):
        asked.get("search")
    assert (len(requests), waits.count(30)) == (2, 2)
