"""The saved queries, and Neo4j Browser itself in Chromium."""

import json
import zipfile

import pytest
from playwright.sync_api import expect

from ckg import Graph
from ckg.browser.queries import saved_queries
from ckg.demo import FILES
from ckg.server import process
from ckg.server.home import Home
from tests.chromium import chromium, new_page

QUERIES = {query.name: query for query in saved_queries()}
TYPED = {"person": " ines VARGA", "other": "Tomas Okoro", "topic": 'salt "marshes"'}


@pytest.fixture(scope="module")
def community(module_graph, tmp_path_factory):
    """On a local server, which the run's server is not when that is in Docker."""
    home = module_graph.store.home or Home.at(tmp_path_factory.mktemp("browser"))
    try:
        with Graph(home.root) as graph:
            graph.load(FILES)
            graph.groups()
            graph.topics()
            graph.ties(method="ars")
            yield graph
    finally:
        if not module_graph.store.home:
            process.stop(home)


@pytest.fixture(scope="module")
def page(community):
    told = dict(community.browse(open_browser=False, show_password=True).to_numpy())
    with chromium() as browser:
        page = new_page(browser, viewport={"width": 1400, "height": 900})
        page.goto(told["url"])
        expect(page.get_by_test_id("username")).to_have_value("neo4j")
        page.get_by_test_id("password").fill(told["password"])
        page.keyboard.press("Enter")
        yield page


def ask(graph, name, **typed):
    return graph.query(QUERIES[name].cypher, TYPED | typed)


def newest_frame(page, name):
    frame = page.get_by_test_id("frame").first
    expect(frame).to_contain_text(QUERIES[name].title)
    frame.locator("g.node").first.wait_for()
    return frame


def test_one_paste_leads_to_a_styled_drawing_and_a_guide(page):
    frame = newest_frame(page, "overview")
    assert frame.locator("g.node").count() >= 12
    assert frame.locator("g.node circle.b-outline").first.get_attribute("fill") == "#2F6DB5"
    assert "Varga" in frame.locator("svg g.nodes").text_content()
    expect(page.locator("input[data-parameter=person]")).to_have_value("Ines Varga")


def test_every_question_of_the_guide_draws(page):
    newest_frame(page, "overview")
    for name, value in TYPED.items():
        page.fill(f"input[data-parameter={name}]", value)
    assert page.locator("[data-query]").count() == len(QUERIES)
    for name in reversed(QUERIES):
        page.click(f"[data-query={name}]")
        frame = newest_frame(page, name)
        assert 2 <= frame.locator("g.node").count() <= 60, name
        assert frame.locator("g.relationship").count() >= 1, name
        frame.get_by_title("Close").click()
    assert page.blocked == []


def test_a_favourite_runs_with_a_typed_parameter(page):
    page.locator("#monaco-main-editor").click()
    page.keyboard.insert_text(':param topic => "sodium batteries"')
    page.keyboard.press("Control+Enter")
    expect(page.locator("input[data-parameter=topic]")).to_have_value("sodium batteries")
    page.get_by_test_id("navigationFavorites").click()
    page.get_by_text("ckg", exact=True).last.click()
    for query in QUERIES.values():
        expect(page.get_by_test_id(f"scriptTitle-{query.title}")).to_have_count(1)
    page.get_by_test_id(f"scriptTitle-{QUERIES['experts'].title}").locator("..").get_by_title("Run").click()
    assert "Petrakis" in newest_frame(page, "experts").locator("svg g.nodes").text_content()
    assert page.blocked == []


def test_saved_queries_answer_as_the_commands_do(community):
    experts = community.experts(TYPED["topic"], top=6)
    assert ask(community, "experts")[["name", "score"]].equals(experts[["name", "score"]])
    similar = community.similar("Ines Varga", top=6)
    assert ask(community, "similar")[["name", "score"]].equals(similar[["name", "score"]])
    assert list(ask(community, "why_similar").score) == list(similar[similar.name == "Tomas Okoro"].score)
    assert list(ask(community, "introductions").names) == list(community.path("Ines Varga", "Tomas Okoro").names)


@pytest.mark.parametrize("name", sorted(QUERIES.keys() - {"overview", "groups", "topics"}))
def test_an_empty_answer_says_what_to_try(community, name):
    answer = ask(community, name, person="Nobody Known", topic="zzzz qqqq")
    assert len(answer) == 1
    assert answer.iloc[0, 0].endswith(".")
    assert not any(answer.drawing[0] or ())


def test_the_password_reaches_no_pipe(community, cli):
    home = community.store.home
    done = cli("browse", "--no-open", "--home", home.root, "--format", "json")
    told = {row["item"]: row["value"] for row in json.loads(done.stdout)}
    assert told["url"].startswith("http://127.0.0.1:")
    assert told["password_file"] == str(home.password_file)
    assert home.password() not in done.stdout + done.stderr


def test_files_for_another_browser_need_no_server(tmp_path):
    Graph(tmp_path / "unused").save_browser_files(tmp_path)
    assert "node.Person" in (tmp_path / "ckg-style.grass").read_text()
    with zipfile.ZipFile(tmp_path / "ckg-queries.zip") as archive:
        assert archive.read("ckg/experts.cypher").decode() == QUERIES["experts"].cypher
    assert not (tmp_path / "unused").exists()
