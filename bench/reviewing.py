"""Reviewer matching: the loss on researchers' own ratings, and 1,000 submissions against acl."""

import gzip
import json
import random
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path
from statistics import fmean, stdev

from bench.harness import ACL, DATA, WORK, Figure, acl, home, run_cli, seconds
from ckg import Graph

REVIEWERS = DATA / "reviewers"


def quality() -> Iterator[Figure]:
    yield Figure("reviewers loss, lexical", mean_loss(semantic=False), ".255", ".24", "published: TPMS .28")


def speed() -> Iterator[Figure]:
    papers = [paper for paper in records(ACL[-1]) if paper.get("abstract")]
    # As a conference has them: names without ids, and a committee of active people.
    chosen = random.Random(1).sample(papers, 1000)
    submissions = _written(
        "submissions.jsonl",
        [{**paper, "authors": [{**author, "id": None} for author in paper["authors"]]} for paper in chosen],
    )
    committee = WORK / "committee.txt"
    committee.write_text("\n".join(list({paper["authors"][-1]["id"]: 0 for paper in papers})[:700]), "utf-8")
    options = ("--as-of", 2024, "--format", "json")
    with acl() as graph:
        graph.status()
        taken = seconds(lambda: run_cli(graph, "match", submissions, *options))
        yield Figure("match 1,000 submissions against acl, whole command", f"{taken:.0f} s", "120 s", "30 s")
        limits = ("--among", committee, "--per-paper", 3, "--max-load", 5)
        taken = seconds(lambda: run_cli(graph, "assign", submissions, *limits, *options))
        yield Figure("assign them to 700 reviewers, 3 a paper and at most 5 each", f"{taken:.0f} s")


def mean_loss(semantic: bool) -> str:
    """Over the ten official draws of at most 20 papers a person. Everyone is scored, conflicts or not."""
    papers = {paper["id"]: paper for paper in records(REVIEWERS / "publications_full.jsonl.gz")}
    people = {author["id"]: author for paper in papers.values() for author in paper["authors"]}
    topics = [{"id": key, "title": text} for key, text in _cells("topics.tsv", "\t")]
    submissions = _written("rated.jsonl", topics)
    draws = defaultdict(lambda: defaultdict(list))
    for draw, person, keys in _cells("draws.tsv", "\t"):
        for key in keys.split():
            draws[draw][key].append(people[person])
    losses = []
    with Graph(home("reviewers", fresh=True)) as graph:
        for wrote in draws.values():
            drawn = _written("draw.jsonl", [{**papers[key], "authors": authors} for key, authors in wrote.items()])
            graph.load(drawn, source="draw", replace=True)
            found = graph.match(submissions, top=len(people), keep_conflicts=True, semantic=semantic)
            losses.append(_loss(found.set_index(["topic", "id"])["score"].to_dict()))
    return f"{fmean(losses):.3f} (sd {stdev(losses):.3f})"


def _loss(scores: dict[tuple[str, str], float]) -> float:
    """The share of each person's rating differences that the scores order wrongly; a tie costs half."""
    rated = defaultdict(list)
    for topic, _, person, grade in _cells("qrels.txt", None):
        rated[person].append((int(grade), scores.get((topic, person), 0)))
    wrong = total = 0.0
    for ratings in rated.values():
        for (low, low_score), (high, high_score) in combinations(sorted(ratings), 2):
            total += high - low
            wrong += (high - low) * ((low_score > high_score) + (low_score == high_score) / 2)
    return wrong / total


def _cells(name: str, separator: str | None) -> list[list[str]]:
    return [line.split(separator) for line in (REVIEWERS / name).read_text("utf-8").split("\n") if line]


def records(file: Path) -> list[dict]:
    with gzip.open(file, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def _written(name: str, records: list[dict]) -> Path:
    WORK.mkdir(parents=True, exist_ok=True)
    (WORK / name).write_text("".join(json.dumps(record) + "\n" for record in records), "utf-8")
    return WORK / name
