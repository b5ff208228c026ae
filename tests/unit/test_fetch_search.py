import json
import re
import time

import pytest

from ckg import Graph
from ckg.errors import CkgError, UsageError
from ckg.loaders import formats
from tests.local_service import serving

ADA, MARY, TOM = "Ada Byron", "Mary Somerville", "Tom Telford"
SNIPPETS = {
    ADA: "Ada Byron on engines, engines and orbits, with Mary Somerville",
    MARY: "Mary Somerville on orbits and engines",
    TOM: "Tom Telford builds bridges",
}


def results(query):
    names = re.findall('"(.+?)"', query)
    slug = "-".join(query.replace('"', "").split())
    return [{"url": f"https://example.org/{slug}", "title": names[0], "content": SNIPPETS[names[0]]}]


def searxng(request, found=None, down=()):
    query = request.query["q"]
    if found is None:
        found = results(query) if request.query["pageno"] == "1" else []
    return (
        200,
        {},
        {"query": query, "results": found, "unresponsive_engines": [[one, "CAPTCHA"] for one in down]},
    )


@pytest.fixture
def out(tmp_path):
    return tmp_path / "pages.jsonl"


@pytest.fixture
def sheet(tmp_path):
    path = tmp_path / "people.csv"
    path.write_text(f"name,bio\n{ADA},\n{MARY},\n{TOM},\n")
    return path


@pytest.fixture
def fetch(sheet, out, monkeypatch):
    monkeypatch.setattr("ckg.fetch.service.FIRST_WAIT", 0)
    monkeypatch.delenv("SEARXNG_URL", raising=False)
    monkeypatch.setenv("BRAVE_API_KEY", "the-key")
    return lambda url, **options: Graph().fetch_search(sheet, out, url=url, **{"rate": 1000} | options).iloc[0]


def asked(requests):
    return [(request.query["q"], request.query["pageno"]) for request in requests]


def test_names_come_first_and_then_the_likeliest_pair_in_four_forms(fetch, out):
    with serving(searxng) as (url, requests):
        done = fetch(url, pages=1, pairs=1)
    pair = f'"{ADA}" "{MARY}"'
    assert [query for query, _ in asked(requests)] == [
        *(f'"{name}"' for name in SNIPPETS),
        *(pair, f"{pair} engines", f"{pair} orbits", f"{pair} engines orbits"),
    ]
    assert {(request.path, request.query["format"]) for request in requests} == {("/search", "json")}
    assert (done.calls, done.results, done.calls_left) == (7, 7, 0)
    last = formats.read(out).records[-1]
    assert (last.names, last.keywords, last.rank) == ((ADA, MARY), ("engines", "orbits"), 1)


def test_the_command_states_the_calls_before_making_any(cli, sheet, out):
    with serving(searxng) as (url, requests):
        done = cli("fetch", "search", sheet, "--url", url, "--out", out, "--dry-run", "--format", "json")
    assert "Up to 18 calls" in done.stderr
    assert json.loads(done.stdout)[0]["calls_left"] == 18
    assert not requests and not out.exists()


def test_capped_runs_add_up_to_a_whole_one_and_repeat_no_call(fetch, out):
    with serving(searxng) as (url, requests):
        fetch(url)
        whole, calls = out.read_text(), asked(requests)
        out.unlink()
        requests.clear()
        runs = [fetch(url, max_calls=4) for _ in range(4)]
    assert [run.calls for run in runs] == [4, 4, 2, 0]
    assert runs[0].calls_left > 0 and runs[-1].calls_left == 0
    assert (out.read_text(), asked(requests)) == (whole, calls)


def test_retries_count_toward_the_cap(fetch):
    with serving(lambda request: (429, {"Retry-After": 0}, {})) as (url, requests):
        fetch(url, max_calls=3)
    assert len(requests) == 3


def test_calls_keep_to_the_rate_and_are_retried(fetch):
    times = []

    def busy_once(request):
        times.append(time.monotonic())
        return (503, {}, {}) if len(times) == 2 else searxng(request)

    with serving(busy_once) as (url, _):
        done = fetch(url, pages=1, pairs=0, rate=20)
    assert (done.calls, done.results) == (4, 3)
    assert times[-1] - times[0] > 0.1


def test_an_empty_reply_from_failed_engines_is_asked_again(fetch):
    def failing(request):
        return searxng(request, [], ["bing"]) if ADA in request.query["q"] else searxng(request)

    with serving(failing) as (url, _), pytest.raises(CkgError, match="bing: CAPTCHA"):
        fetch(url, pairs=0, pages=1)
    with serving(searxng) as (url, requests):
        assert fetch(url, pairs=0, pages=1).results == 3
    assert asked(requests) == [(f'"{ADA}"', "1")]


def test_an_engine_that_is_always_down_does_not_hold_up_the_run(fetch):
    with serving(lambda request: searxng(request, down=["bing"])) as (url, _):
        assert fetch(url).calls_left == 0


def test_a_run_stops_when_every_engine_keeps_failing(fetch, sheet):
    sheet.write_text("name\n" + "".join(f"Ada {letter}son\n" for letter in "ABCDEFGHIJ"))
    with serving(lambda request: searxng(request, [], ["bing"])) as (url, requests), pytest.raises(CkgError):
        fetch(url)
    assert len(requests) == 5


def test_no_results_at_all_are_an_answer(fetch):
    with serving(lambda request: searxng(request, [])) as (url, _):
        assert [fetch(url).calls for _ in range(2)] == [3, 0]


@pytest.mark.parametrize(
    ("reply", "advice"), [((403, {}, b""), r"search\.formats"), ((200, {}, {"hello": 1}), "Check --url")]
)
def test_a_service_that_gives_no_results_list_is_explained(fetch, reply, advice):
    with serving(lambda request: reply) as (url, _), pytest.raises(CkgError, match=advice):
        fetch(url)


def test_brave_is_paged_by_offset_and_overlaps_are_dropped(fetch, out):
    def brave(request):
        offset = int(request.query["offset"])
        found = [
            {"url": f"https://user:word@example.org/{number}", "description": "<strong>A</strong> &amp; B"}
            for number in (offset, offset + 1)
        ]
        query = {"original": request.query["q"], "more_results_available": offset < 1}
        return 200, {}, {"query": query} | ({} if TOM in query["original"] else {"web": {"results": found}})

    with serving(brave) as (url, requests):
        assert fetch(url, engine="brave", pages=5, pairs=0).calls == 5
    assert {(one.path, one.headers["X-Subscription-Token"]) for one in requests} == {("/web/search", "the-key")}
    assert [(page.rank, page.url, page.snippet) for page in formats.read(out).records[:3]] == [
        (number + 1, f"https://example.org/{number}", "A & B") for number in range(3)
    ]


def test_a_line_cut_short_is_dropped_on_resuming(fetch, out):
    with serving(searxng) as (url, _):
        fetch(url, pairs=0, pages=1, max_calls=1)
        out.write_text(out.read_text() + '{"query": "Mar')
        fetch(url, pairs=0, pages=1)
    assert [page.names for page in formats.read(out).records] == [(ADA,), (MARY,), (TOM,)]


def test_another_file_is_never_overwritten(fetch, out):
    out.write_text("mine")
    with serving(searxng) as (url, _), pytest.raises(CkgError, match="another --out"):
        fetch(url)
    assert out.read_text() == "mine"


def test_a_name_is_never_a_search_command(fetch, sheet):
    sheet.write_text('name\n"Byron, Ada"\nTom !!g :fr Telford\n')
    with serving(lambda request: searxng(request, [])) as (url, requests):
        fetch(url)
    assert [query for query, _ in asked(requests)] == ['"Ada Byron"', '"Tom g fr Telford"']


def test_no_service_is_assumed(fetch):
    with pytest.raises(UsageError, match="--url"):
        fetch(None)
