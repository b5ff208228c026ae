"""Topics, summaries and timelines of one graph, as they are asked for."""

import csv
import io
import json

import pytest

from ckg.errors import CkgError, UsageError
from tests.stories import STORIES, headlines, posts

POSTS = [
    *(post for day in range(1, 21) for post in posts("election", 3, f"2024-03-{day:02}")),
    *posts("volcano", 25, "2024-03-08"),
    *posts("volcano", 4, "2024-03-09"),
]
PAPERS = [
    {
        "id": f"{year}-{number}",
        "title": title,
        "year": year,
        "authors": [{"id": story, "name": name}, {"id": f"{story}{year}", "name": f"Student {story} {year}"}],
    }
    for year in range(2000, 2010)
    for story, name in [("football", "Ana Ruiz") if year < 2006 else ("vaccine", "Bo Chen")]
    for number, title in enumerate(headlines(story, 6, year))
]


@pytest.fixture(scope="module")
def graph(module_graph, jsonl):
    module_graph.load(jsonl(POSTS), jsonl(PAPERS))
    return module_graph


def stories(texts):
    return {story for story, words in STORIES.items() for text in texts if text.lower().split()[0] in words.split()}


def test_topics_have_labels_and_leading_people(graph):
    found = graph.topics(until=2009)
    assert [(row.size, row.people[0], row.first) for row in found.itertuples()] == [
        (36, "Ana Ruiz", "2000"),
        (24, "Bo Chen", "2006"),
    ]
    assert [stories(label.split(", ")[:1]) for label in found.label] == [{"football"}, {"vaccine"}]
    assert stories(graph.summarize(topic=found.topic[1]).text) == {"vaccine"}


@pytest.mark.parametrize(
    ("filters", "expected"),
    [
        ({}, {"election", "volcano"}),
        ({"tag": " Volcano"}, {"volcano"}),
        ({"about": 'LAVA" AND (ash*'}, {"volcano"}),
        ({"person": "bo chen"}, {"vaccine"}),
        ({"among": ["football", "vaccine"]}, {"football", "vaccine"}),
        ({"since": "2024-03-10"}, {"election"}),
        ({"since": "2005-01-01", "until": "2005-12-31"}, {"football"}),
        ({"since": "2005-02", "until": "2007-06"}, {"vaccine"}),
        ({"person": "Ana Ruiz", "about": "virus"}, set()),
        ({"tag": "nothing"}, set()),
    ],
)
def test_filters_choose_what_is_summarized(graph, filters, expected):
    assert stories(graph.summarize(sentences=4, **filters).text) == expected


def test_each_sentence_is_in_its_source_and_of_the_period(graph):
    sources = {post["id"]: (post["text"], post["date"]) for post in POSTS}
    found = graph.summarize(sentences=3, since="2024-03-09", until="2024-03-09")
    assert [sources[one] for one in found.document] == list(zip(found.text, ["2024-03-09"] * 3, strict=True))


def test_a_group_is_summarized_by_its_number(graph):
    with pytest.raises(CkgError, match="ckg groups"):
        graph.summarize(group=1)
    number = graph.groups(of="person", k=2).set_index("id").group["vaccine"]
    assert stories(graph.summarize(group=number).text) == {"vaccine"}


def test_a_person_has_a_brief(graph):
    brief = graph.people_show("Bo Chen").set_index("item").value["brief"]
    assert (len(brief), stories(brief)) == (3, {"vaccine"})


def test_news_changes_by_day_and_papers_by_year(graph, tmp_path):
    day, year = (
        graph.timeline(top=1, since=2024),
        graph.timeline(top=1, until=2009, plot=tmp_path / "years.png"),
    )
    assert (day.date[0], stories(day.text), stories(day.terms[0][:1])) == (
        "2024-03-08",
        {"volcano"},
        {"volcano"},
    )
    assert (year.date[0], stories(year.text)) == ("2006", {"vaccine"})
    assert (tmp_path / "years.png").read_bytes().startswith(b"\x89PNG")
    assert list(graph.timeline(top=9, tag="volcano").date) == ["2024-03-08", "2024-03-09"]


def test_wrong_arguments_are_named(graph):
    with pytest.raises(UsageError, match="no word"):
        graph.summarize(about="the")
    with pytest.raises(CkgError, match="no topic"):
        graph.topics(topic="t999")
    with pytest.raises(UsageError, match="day, month, year"):
        graph.timeline(by="week")


def test_the_commands_print_the_agreed_columns(graph, cli, jsonl, tmp_path):
    members = list(csv.DictReader(io.StringIO(cli("topics", "--members", "--format", "csv").stdout)))
    assert {row["id"] for row in members} == {record["id"] for record in POSTS + PAPERS}
    timeline = json.loads(cli("timeline", "--top", 2, "--format", "json").stdout)
    assert list(timeline[0])[:4] == ["date", "change", "text", "document"]

    found = tmp_path / "found.json"
    found.write_text(cli("summarize", "--each-tag", "--sentences", 1, "--format", "json").stdout)
    truth = jsonl({"topic": row["tag"], "summary": row["text"]} for row in json.loads(found.read_text()))
    assert "rouge2_f,1.0" in cli("evaluate", "summaries", found, truth, "--format", "csv").stdout
