"""Pooling, judging, files of judgments, and the ranker learned from them."""

import csv

import pytest

from ckg.errors import CkgError, InputError
from tests.stories import STORIES, headlines

VETERANS = (0, 1, 2)  # of each story's eight authors: they wrote long ago, and less than the others
PAPERS = [
    {
        "id": f"{story}-{author}-{number}",
        "title": f"{story} {title}",
        "year": (1990 if author in VETERANS else 2020) + number,
        "venue": f"Journal of {story}",
        "authors": [{"id": f"{story}{author}", "name": f"{name} {story.title()}"}],
    }
    for story in STORIES
    for author, name in enumerate(["Ana", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"])
    for number, title in enumerate(headlines(story, 1 if author in VETERANS else 3, author))
]


@pytest.fixture(scope="module")
def loaded(module_graph, jsonl):
    module_graph.load(jsonl(PAPERS), source="papers")
    return module_graph


@pytest.fixture
def graph(loaded):
    with loaded.store.session() as session:
        session.run("MATCH (n:Judgment|JudgedTopic|Ranker) DELETE n").consume()
    return loaded


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        (tmp_path / name).write_text(text, "utf-8")
        return tmp_path / name

    return write


def grades(graph, **options):
    return {(row.topic, row.id): row.grade for row in graph.judge_export(**options).itertuples()}


def run_of(graph, write):
    found = graph.experts(topics={story: story for story in STORIES})
    return write("run", "".join(f"{r.topic} Q0 {r.id} {r.rank} {r.score} x\n" for r in found.itertuples()))


def test_the_pool_is_the_union_of_each_methods_first(graph):
    pooled = graph.judge_pool("volcano", top=2)
    assert pooled.methods.explode().value_counts().to_dict() == dict.fromkeys(
        ["vote", "count", "strength", "profile"], 2
    )
    assert set(graph.experts("volcano", top=2).id) <= set(pooled.id) == set(graph.judge_next().id)
    with pytest.raises(CkgError, match="stored as 'volcano'"):
        graph.judge_pool(topics={"volcano": "vaccine"})


@pytest.mark.parametrize("strategy", ["elo-two-stage", "qbc", "random"])
def test_each_judge_is_asked_about_everyone_once_and_judges_are_averaged(graph, strategy):
    graph.judge_pool(topics={"volcano": "volcano", "vaccine": "vaccine"})
    first = graph.judge_next(lambda asked: 3 * (asked["first"] < 2000), judge="Ana", strategy=strategy)
    assert len(first) == first.id.nunique() == 16
    assert graph.judge_next(judge="ana ").empty
    graph.judge_next(lambda asked: 2, judge="bo", topic="volcano", strategy=strategy)
    found = grades(graph)
    assert [found["volcano", "volcano0"], found["volcano", "volcano7"], found["vaccine", "vaccine0"]] == [
        2.5,
        1,
        3,
    ]


def test_an_answer_is_saved_before_the_next_question(graph):
    def answer_once(asked):
        if grades(graph):
            raise KeyboardInterrupt
        return 2

    graph.judge_pool("volcano")
    with pytest.raises(KeyboardInterrupt):
        graph.judge_next(answer_once)
    assert list(grades(graph).values()) == [2]


def test_the_terminal_shows_evidence_and_asks_again_after_a_typo(graph, cli):
    graph.judge_pool("volcano")
    done = cli("judge", "next", "--judge", "ana", stdin="7\n3\ns\n0\n")
    assert "Type one of" in done.stderr
    assert graph.experts("volcano").evidence[0][0] in done.stderr
    assert sorted(line[-1] for line in cli("judge", "export", "--format", "trec").stdout.splitlines()) == [
        "0",
        "3",
    ]


def test_a_sheet_goes_out_is_filled_in_and_comes_back(graph, tmp_path):
    graph.judge_pool(topics={"=v": "+volcano"})
    sheet = tmp_path / "sheet.csv"
    graph.judge_export(sheet, judge="ana")
    rows = list(csv.DictReader(sheet.read_text("utf-8-sig").splitlines()))
    assert (len(rows), rows[0]["topic"], rows[0]["name"]) == (8, "'=v", "Ana Volcano")
    rows[0]["grade"], rows[1]["grade"] = "3", "1,5"
    with sheet.open("w", newline="") as file:
        csv.writer(file, delimiter=";").writerows(
            [["Our grades"], [], map(str.upper, rows[0]), *(r.values() for r in rows)]
        )
    graph.judge_import(sheet)
    assert grades(graph, judge="Ana") == {("=v", "volcano0"): 3, ("=v", "volcano1"): 1.5}
    with pytest.raises(CkgError, match="--force"):
        graph.judge_export(sheet)
    graph.judge_export(tmp_path / "qrels")
    assert (tmp_path / "qrels").read_text() == "=v 0 volcano0 3\n=v 0 volcano1 1\n"


def test_two_files_are_two_judges_and_one_file_twice_is_one(graph, write):
    ana, bo = (
        write("ana.txt", "v 0 volcano0 3\nv 0 gone 1\n"),
        write("bo.csv", "topic,name,grade\nv,Ana Volcano,0\n"),
    )
    assert list(graph.judge_import(ana, bo).unknown) == [1, 0]
    assert list(graph.judge_import(ana).changed) == [0]
    assert grades(graph) == {("v", "volcano0"): 1.5, ("v", "gone"): 1}


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("v,volcano1,4", "line 3: '4' is not a grade"),
        ("v,volcano0,1", "line 3: volcano0 has two"),
        ("v,,1", "nobody"),
    ],
)
def test_a_bad_file_stores_nothing(graph, write, rows, message):
    with pytest.raises(InputError, match=message):
        graph.judge_import(
            write("good.txt", "v 0 volcano0 3"), write("bad.csv", f"topic,id,grade\nv,volcano0,2\n{rows}")
        )
    with pytest.raises(CkgError, match="no judgments"):
        graph.judge_export()


def test_experts_uses_a_ranker_that_wins_on_unseen_topics(graph, write):
    with pytest.raises(CkgError, match="needs 3 topics"):
        graph.learn()
    graph.judge_import(write("qrels", "".join(f"{s} 0 {s}{n} 3\n" for s in STORIES for n in VETERANS)))
    default = graph.evaluate_ranking(run_of(graph, write)).set_index("measure").value["nDCG@10"]
    report = graph.learn().set_index("measure").value
    assert report["default nDCG@10"] == pytest.approx(default, abs=0.02)
    assert (report["learned nDCG@10"], report["in_use"]) == (pytest.approx(1), 1)
    assert set(graph.experts("volcano", top=3).id) == {f"volcano{number}" for number in VETERANS}
    graph.learn(forget=True)
    assert not set(graph.experts("volcano", top=3).id) & {f"volcano{number}" for number in VETERANS}


def test_a_ranker_that_does_not_win_is_not_used(graph, write):
    before = graph.experts(topics={story: story for story in STORIES})
    graph.judge_import(write("qrels", "".join(f"{r.topic} 0 {r.id} 2\n" for r in before.itertuples() if r.rank == 1)))
    assert graph.learn().set_index("measure").value["in_use"] == 0
    assert graph.experts(topics={story: story for story in STORIES}).equals(before)


def test_judgments_outlive_unloads_and_follow_merged_people(graph, write, jsonl):
    graph.judge_import(write("ana", "v 0 volcano6 3\n"), write("bo", "v 0 volcano7 1\n"))
    graph.unload("papers")
    assert grades(graph) == {("v", "volcano6"): 3, ("v", "volcano7"): 1}
    graph.load(jsonl(PAPERS), source="papers")
    graph.people_merge("volcano6", "volcano7")
    assert list(grades(graph).values()) == [2]
