"""Reports, opened from a file in Chromium."""

import pytest
from playwright.sync_api import expect

from ckg import CkgError
from ckg.demo import FILES
from tests.chromium import chromium, new_page

MARKUP = "</script><b id=loose>$$x$$ @name {{7*7}}</b>"
ODD = {
    "title": f"Salt marshes {MARKUP}",
    "year": 2024,
    "venue": MARKUP,
    "authors": [
        {"id": "odd", "name": "Ada <i>Marsh</i>", "affiliation": f"{MARKUP} Institute"},
        {"id": "ines-varga", "name": "Ines Varga"},
    ],
}
SUBJECTS = {"about": "salt marshes", "person": "Ines Varga", "org": "Wrenhaven"}


@pytest.fixture(scope="module")
def community(module_graph, jsonl):
    module_graph.load(FILES, jsonl([ODD]))
    return module_graph


@pytest.fixture(scope="module")
def opened(community, tmp_path_factory):
    def open_report(subject, **options):
        file = tmp_path_factory.mktemp("report") / "report.html"
        community.report(file, **subject)
        page = new_page(browser, offline=True, **options)
        page.goto(file.as_uri())
        page.wait_for_selector("body[data-drawn]")
        page.locator("#network svg text").first.wait_for()
        return page

    with chromium() as browser:
        yield open_report


def spot_of(page, name):
    """Where a person's dot is on the screen."""
    page.locator("#network").scroll_into_view_if_needed()
    return page.evaluate(
        """name => {
          const view = Bokeh.index.roots[0], graph = view.model.renderers[0];
          const corner = view.el.getBoundingClientRect();
          const place = graph.node_renderer.data_source.data.name.indexOf(name);
          const [x, y] = graph.layout_provider.graph_layout.get(place);
          return [corner.x + view.frame.x_scale.compute(x), corner.y + view.frame.y_scale.compute(y)];
        }""",
        name,
    )


@pytest.mark.parametrize("kind", SUBJECTS)
def test_has_every_part_on_a_phone_without_a_network(opened, kind):
    page = opened({kind: SUBJECTS[kind]}, viewport={"width": 360, "height": 700}, has_touch=True, is_mobile=True)
    assert page.inner_text("h1") == SUBJECTS[kind]
    for part in ("#summary li", ".ranking > li li", ".cards li", ".bars li", "#network svg text"):
        assert page.locator(part).count() >= 1, part
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.touchscreen.tap(*spot_of(page, "Tomas Okoro"))
    expect(page.locator("#tapped")).to_contain_text("Ines Varga (3)")
    assert (page.blocked, page.errors) == ([], [])


def test_figures_are_the_graphs_and_names_stay_text(community, opened):
    page = opened({"about": "salt marshes", "since": 2020})
    experts = community.experts("salt marshes", since=2020)
    assert page.locator(".ranking h3").all_inner_texts() == list(experts.name)
    assert page.locator(".bars li").first.get_attribute("title") == "2020: 1"
    assert MARKUP in page.inner_text("#ranking")
    assert "Ada <i>Marsh</i>" in page.locator("#network svg text").all_text_contents()
    page.mouse.move(*spot_of(page, "Ada <i>Marsh</i>"))
    expect(page.locator(".bk-tooltip-content", has_text="Ada <i>Marsh</i>")).to_be_visible()
    page.mouse.click(*spot_of(page, "Ada <i>Marsh</i>"))
    expect(page.locator("#tapped")).to_contain_text("Ada <i>Marsh</i>")
    assert page.locator("#loose, i").count() == 0
    assert (page.blocked, page.errors) == ([], [])

    page.emulate_media(media="print")
    assert page.locator("#network").bounding_box()["width"] <= 688  # A4 within its margins
    assert page.pdf(format="A4").startswith(b"%PDF")


def test_one_person_alone_is_drawn(opened):
    page = opened({"person": "Hugo Tamura", "among": ["hugo-tamura"]})
    assert set(page.locator("#network svg text").all_text_contents()) == {"Hugo Tamura"}
    assert page.errors == []


def test_the_users_groups_stay(community, tmp_path):
    community.groups(k=2)
    community.report(tmp_path / "a.html", org="Wrenhaven", k=3)
    assert community.query("MATCH (g:Group) RETURN count(g) AS n").n[0] == 2


@pytest.mark.parametrize(
    ("name", "subject", "message"),
    [
        ("a.html", {}, "Say what the report is on"),
        ("a.html", {"about": "zzzz"}, "nothing to report"),
        ("a.html", {"person": "Inez Vargas"}, "Ines Varga"),
        ("a.pdf", {"about": "marshes"}, "prints it to PDF"),
        ("absent/a.html", {"about": "marshes"}, "no folder"),
    ],
)
def test_a_refusal_leaves_no_file(community, tmp_path, name, subject, message):
    with pytest.raises(CkgError, match=message):
        community.report(tmp_path / name, **subject)
    assert list(tmp_path.iterdir()) == []
