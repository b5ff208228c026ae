"""Every feature, as a command and through Graph, beside a baseline: on faculty-profiles, acl and ten times acl.

A question is timed warm, on several inputs. A job is timed once, with nothing of it stored. One that takes over a
minute as a command is not repeated through Graph or by its baseline, and one that passes LIMIT is stopped.
CKG_BENCH_FEATURES narrows the run to the features whose names it lists, parted by commas.
"""

import json
import os
import shutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median

from bench import baselines
from bench.baselines import rows
from bench.harness import FACULTY, WORK, Figure, acl, loaded, milliseconds, seconds, stop_servers, watch_cli
from bench.scale import ten_times
from bench.search import samples
from ckg import CkgError, Graph
from ckg.store.statements import names_in
from ckg.text.folding import plain_words

LIMIT = 240
_REPEATED_UNDER = 60
_WARM_UP, _TIMED, _COMMANDS = 20, 10, 3
_K = 9


@dataclass(frozen=True)
class Call:
    command: tuple[object, ...]
    method: Callable[[], object]
    baseline: Callable[[], object] | None = None
    undo: Callable[[], object] | None = None


def speed() -> Iterator[Figure]:
    yield from _measured("faculty-profiles", partial(loaded, "faculty-profiles", *FACULTY))
    yield from _measured("acl", acl)


def scale() -> Iterator[Figure]:
    return _measured("ten times acl", lambda: loaded("ten-times", ten_times()))


def _questions(graph: Graph, text: str, person: str, other: str) -> dict[tuple[str, str], Call]:
    """By the feature's name and its baseline's."""
    plain = partial(partial, rows, graph, text=plain_words(text), person=person, other=other)
    name = rows(graph, "MATCH (p:Person {id: $id}) RETURN p.name", id=person)[0][0].split()[-1]
    return {
        ("status", "counting nodes by label"): Call(("status",), graph.status, plain(baselines.COUNTS)),
        ("experts", "summing full-text scores"): Call(
            ("experts", text), lambda: graph.experts(text), plain(baselines.EXPERTS)
        ),
        ("similar", "a cosine over all shared terms"): Call(
            ("similar", person), lambda: graph.similar(person), plain(baselines.SIMILAR)
        ),
        ("similar by SimRank", "counting shared co-authors"): Call(
            ("similar", person, "--method", "simrank"),
            lambda: graph.similar(person, method="simrank"),
            plain(baselines.TWO_STEPS),
        ),
        ("path", "allShortestPaths, sorted"): Call(
            ("path", person, other), lambda: graph.path(person, other), plain(baselines.PATH)
        ),
        ("conflicts", "shared papers and places"): Call(
            ("conflicts", person, other), lambda: graph.conflicts(person, other), plain(baselines.CONFLICTS)
        ),
        ("people find", "CONTAINS on every name"): Call(
            ("people", "find", name), lambda: graph.people_find(name), plain(baselines.FIND, name=name)
        ),
        ("people show", "listing the neighbours"): Call(
            ("people", "show", person), lambda: graph.people_show(person), plain(baselines.SHOW)
        ),
        ("summarize", "sumy's LexRank"): Call(
            ("summarize", "--person", person),
            lambda: graph.summarize(person=person),
            lambda: baselines.summary(graph, person),
        ),
        ("query", "the driver"): Call(
            ("query", baselines.SHOW, "-p", f"person={json.dumps(person)}"),
            lambda: graph.query(baselines.SHOW, {"person": person}),
            plain(baselines.SHOW),
        ),
    }


def _jobs(graph: Graph, texts: list[str], people: list[str], folder: Path) -> dict[tuple[str, str], Call]:
    plain = partial(partial, rows, graph, text=plain_words(texts[0]))
    papers, committee = folder / "more.jsonl", folder / "committee.txt"
    titles = _write_papers(graph, people, papers)
    # In one institute every named author would have a conflict with the whole committee.
    unsigned = folder / "unsigned.jsonl"
    unsigned.write_text("".join(json.dumps({"title": "Unsigned", "abstract": text}) + "\n" for text in titles))
    committee.write_text("\n".join(people), "utf-8")
    report, network, backup = (folder / name for name in ("report.html", "people.graphml", "graph.ckg"))
    reviews = {"per_paper": 2, "max_load": 20, "among": committee}
    return {
        ("match", "scikit-learn's TF-IDF cosine"): Call(
            ("match", papers), lambda: graph.match(papers), lambda: baselines.nearest_papers(graph, titles)
        ),
        ("assign", "`match`, above"): Call(
            ("assign", unsigned, "--per-paper", 2, "--max-load", 20, "--among", committee),
            lambda: graph.assign(unsigned, **reviews),
        ),
        ("people mentions", "reading the WROTE edges"): Call(
            ("people", "mentions"), graph.people_mentions, plain(baselines.MENTIONS)
        ),
        ("people review", "listing equal names"): Call(
            ("people", "review"), graph.people_review, plain(baselines.NAMESAKES)
        ),
        ("venues list", "counting printed venues"): Call(
            ("venues", "list"), lambda: graph.spellings("venue"), plain(baselines.VENUES)
        ),
        ("judge pool", "summing full-text scores"): Call(
            ("judge", "pool", texts[0]), lambda: graph.judge_pool(texts[0]), plain(baselines.EXPERTS)
        ),
        ("timeline", "counting words by year"): Call(("timeline",), graph.timeline, plain(baselines.WORDS_BY_YEAR)),
        ("report", "summing full-text scores"): Call(
            ("report", report, "--about", texts[0], "--replace"),
            lambda: graph.report(report, about=texts[0], replace=True),
            plain(baselines.EXPERTS),
        ),
        ("export", "networkx's write_graphml"): Call(
            ("export", network, "--replace"),
            lambda: graph.export(network, replace=True),
            lambda: baselines.graphml(graph, network),
        ),
        ("groups", "scikit-learn's k-means"): Call(
            ("groups", "-k", _K, "--overview"),
            lambda: graph.group_overview(k=_K),
            lambda: baselines.groups(graph, _K),
            lambda: _forget(graph),
        ),
        ("topics", "scikit-learn's k-means"): Call(
            ("topics", "--top", 10),
            lambda: graph.topics(top=10),
            lambda: baselines.topics(graph),
            lambda: _forget(graph),
        ),
        ("ties", "Jaccard on COAUTHOR, unstored"): Call(
            ("ties", "--method", "ars", "--top", 100),
            lambda: graph.ties(method="ars", top=100),
            plain(baselines.TIES),
            lambda: _forget(graph),
        ),
        ("simrank", "networkx, in the suite `simrank`"): Call(("simrank",), graph.simrank, undo=lambda: _forget(graph)),
        ("load 100 more", "a first load, in the suite `loading`"): Call(
            ("load", papers), lambda: graph.load(papers), undo=lambda: graph.unload(papers.name)
        ),
        ("people merge", "`load 100 more`, above"): Call(
            ("people", "merge", *people[:2]), lambda: graph.people_merge(*people[:2]), undo=graph.people_undo
        ),
        ("backup", "shutil.make_archive"): Call(
            ("backup", backup), lambda: graph.backup(backup), lambda: baselines.archive(graph, folder / "plain")
        ),
    }


def _measured(size: str, opened: Callable[[], Graph]) -> Iterator[Figure]:
    stop_servers()
    folder = WORK / "features"
    folder.mkdir(parents=True, exist_ok=True)
    wanted = {name.strip() for name in os.environ.get("CKG_BENCH_FEATURES", "").split(",") if name.strip()}
    with opened() as graph:
        texts, drawn = samples(graph, 400)
        people = list(dict.fromkeys(drawn))[:100]
        inputs = list(zip(texts, people, people[1:], strict=False))[: _WARM_UP + _TIMED]
        asked = [_questions(graph, *one) for one in inputs]
        for key in (key for key in asked[0] if not wanted or key[0] in wanted):
            yield _question(graph, size, *key, [calls[key] for calls in asked])
        for key, call in _jobs(graph, texts, people, folder).items():
            if not wanted or key[0] in wanted:
                yield _job(graph, size, *key, call)
    shutil.rmtree(folder)


def _question(graph: Graph, size: str, name: str, beside: str, calls: list[Call]) -> Figure:
    method = median(milliseconds(lambda call: call.method(), calls[_WARM_UP:], calls[:_WARM_UP])) / 1000
    runs = [watch_cli(graph, *call.command, "--format", "csv") for call in calls[-_COMMANDS:]]
    run = sorted(runs, key=lambda run: run.seconds)[_COMMANDS // 2]
    # A baseline may be slow, so it is given few inputs unless the first is quick.
    count = _TIMED if (first := _time(calls[0].baseline)) < 1 else _COMMANDS if first < baselines.LIMIT else 0
    baseline = median([_time(call.baseline) for call in calls[len(calls) - count :]] or [first])
    value = f"{_shown(run.seconds)}; {_shown(method)}; {run.own_gb:.1f} of {run.all_gb:.1f} GB"
    return Figure(f"`{name}` on {size}: command; Graph; memory", value, beside=f"{beside} {_shown(baseline)}")


def _job(graph: Graph, size: str, name: str, beside: str, call: Call) -> Figure:
    measure = f"`{name}` on {size}: command; Graph; memory"
    try:
        run = watch_cli(graph, *call.command, "--format", "csv", limit=LIMIT)
    except RuntimeError as error:
        return Figure(measure, f"failed: {str(error).splitlines()[-1]}")
    if run.stdout is None:
        stop_servers()  # it would go on with the statement
    graph.close()
    if call.undo:
        call.undo()
    method = "not repeated"
    if run.seconds < _REPEATED_UNDER:
        method = _shown(seconds(call.method))
        if call.undo:
            call.undo()
        beside += f" {_shown(_time(call.baseline))}" if call.baseline else ""
    command = _shown(run.seconds) if run.stdout is not None else f"over {LIMIT} s"
    return Figure(measure, f"{command}; {method}; {run.own_gb:.1f} of {run.all_gb:.1f} GB", beside=beside)


def _write_papers(graph: Graph, people: list[str], file: Path) -> list[str]:
    """A retitled copy of a paper of each person's, by the two people before them. Returns the texts."""
    statement = """
        UNWIND $ids AS id MATCH (p:Person {id: id})
        CALL (p) { MATCH (p)-[:WROTE]->(paper) RETURN paper ORDER BY paper.text IS NULL, paper.id LIMIT 1 }
        RETURN p {.id, .name}, paper.title, paper.text"""
    found = rows(graph, statement, ids=people)
    papers = [
        {"id": f"more-{n}", "title": f"{title} again", "abstract": text, "year": 2024}
        | {"authors": [found[n - 1][0], found[n - 2][0]]}
        for n, (_, title, text) in enumerate(found)
    ]
    file.write_text("".join(json.dumps(paper) + "\n" for paper in papers), "utf-8")
    return [f"{paper['title']} {paper['abstract'] or ''}" for paper in papers]


def _forget(graph: Graph) -> None:
    graph.store.write_in_batches(*names_in("invalidate"))
    rows(graph, "MATCH (block:StreamBlock) DELETE block")


def _time(baseline: Callable[[], object] | None) -> float:
    """Infinite if the server gave up on it."""
    try:
        return seconds(baseline)
    except CkgError:
        return float("inf")


def _shown(taken: float) -> str:
    if taken == float("inf"):
        return f"did not end in {baselines.LIMIT} s"
    return f"{1000 * taken:.0f} ms" if taken < 0.2 else f"{taken:.2f} s" if taken < 2 else f"{taken:.1f} s"
