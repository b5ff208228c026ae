"""Namesakes on weps, ties on webkb, and the time of ties for 5,000 invented names."""

import json
import random
import time
from collections.abc import Iterator
from itertools import accumulate, product
from pathlib import Path

import pandas as pd

from bench.harness import DATA, WORK, Figure, home, run_cli, seconds
from ckg import Graph

_WEPS, _WEBKB = DATA / "weps", DATA / "webkb"
_RESULTS = 100


def quality() -> Iterator[Figure]:
    with Graph(home("web-quality", fresh=True)) as graph:
        pages = [_WEPS / "pages.jsonl"]
        for title, files, must, aim in [
            ("snippets only", pages, ".76", ".80"),
            ("with page text", [*pages, _WEPS / "context.jsonl.gz"], ".83", ".87"),
        ]:
            graph.load(files, source="pages", replace=not graph.sources().empty)
            ours, delta = (
                _value(
                    graph.evaluate_groups(graph.namesakes(method=method), _WEPS / "truth.csv"),
                    "bcubed_f_by_name",
                )
                for method in ("cosine", "delta")
            )
            yield Figure(f"weps B-cubed F, mean over names, {title}", ours, must, aim, f"delta {delta}")
        graph.load(_WEBKB / "pages.jsonl", source="pages", replace=True)
        combined, srs, usr = (
            _value(
                graph.evaluate_network(graph.ties(method=method), _WEBKB / "coauthors.csv"),
                "average_precision",
            )
            for method in ("combined", "srs", "usr")
        )
        yield Figure("webkb average precision of `combined`", combined, ".32", ".50", f"srs {srs}, usr {usr}")


def speed(names: int = 5000) -> Iterator[Figure]:
    return _timed(names, ["combined"])


def scale(names: int = 5000) -> Iterator[Figure]:
    return _timed(names, ["combined", "srs", "usr"])


def _timed(names: int, methods: list[str]) -> Iterator[Figure]:
    folder = home("web-speed", fresh=True)
    file = write_results(WORK / "web-results.jsonl", names)
    size = f"{names:,} names with {_RESULTS} results each"
    yield Figure(f"load of {size}", f"{seconds(lambda: run_cli(folder, 'load', file)):.0f} s")
    for method in methods:
        start = time.perf_counter()
        ties = run_cli(folder, "ties", "--method", method, "--format", "csv").count("\n") - 1
        taken = f"{time.perf_counter() - start:.1f} s, {ties:,} ties"
        yield Figure(f"`{method}` ties for {size}, all printed", taken, "60 s", "15 s")


def write_results(file: Path, names: int) -> Path:
    """People in teams of 10 and departments of 200.

    Of each one's results, about 25 are pages with team-mates, one is with a stranger and 2 are the
    department's lists; 22 are on hosts that everyone is on, 10 in their own folder and 40 scattered.
    """
    chance = random.Random(0)
    syllables = ["".join(letters) for letters in product("bdfgklmnprstvz", "aeiou")]
    words = chance.sample(["".join(three) + "n" for three in product(syllables, repeat=3)], 20_000 + 2 * names)
    people = [f"{words.pop().title()} {words.pop().title()}" for _ in range(names)]
    zipf = list(accumulate(1 / rank for rank in range(1, len(words) + 1)))

    def text(length: int) -> str:
        return " ".join(chance.choices(words, cum_weights=zipf, k=length))

    found: list[list[tuple[str, str, str]]] = [[] for _ in people]

    def share(url: str, members: list[int]) -> None:
        snippet = f"{', '.join(people[member] for member in members)}. {text(12)}. Proceedings, 2020"
        title = text(5)
        for member in members:
            found[member].append((url, title, snippet))

    for team in range(0, names, 10):
        for paper in range(72):
            members = chance.sample(range(team, team + 10), chance.randint(2, 5))
            share(f"https://dept{team // 200}.example.edu/team{team}/papers/{paper}.html", members)
    for number in range(names // 2):
        share(f"https://journal.example.org/article/{number}", chance.sample(range(names), 2))
    file.parent.mkdir(parents=True, exist_ok=True)
    with file.open("w", encoding="utf-8") as lines:
        for number, (name, results) in enumerate(zip(people, found, strict=True)):
            site, own = f"https://dept{number // 200}.example.edu", name.replace(" ", "_")
            results += [(f"{site}/{page}", page, f"{name}, {text(3)}") for page in ("staff", "alumni")]
            urls = [f"https://hub{page % 4}.example.org/wiki/{own}_{page}" for page in range(22)]
            urls += [f"{site}/~{own}/{page}.html" for page in range(10)]
            urls += [f"https://{text(1)}.example.com/{text(1)}/{number}-{page}" for page in range(_RESULTS)]
            results += [(url, f"{name} {text(3)}", f"{name} {text(18)}") for url in urls[: _RESULTS - len(results)]]
            for rank, (url, title, snippet) in enumerate(results, 1):
                record = {"query": name, "rank": rank, "url": url, "title": title, "snippet": snippet}
                lines.write(json.dumps(record) + "\n")
    return file


def _value(measures: pd.DataFrame, measure: str) -> str:
    return f"{measures.set_index('measure').loc[measure, 'value']:.3f}".removeprefix("0")
