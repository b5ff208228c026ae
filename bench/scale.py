"""Ten times acl's size, and eight clients at once."""

import random
import statistics
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from bench import corpus
from bench.harness import ACL, WORK, Figure, acl, home, milliseconds, run_cli, seconds, watch_cli
from bench.loading import first_load
from bench.search import samples
from ckg import Graph

PAPERS = 894_780
CLIENTS = 8


def ten_times() -> Path:
    return corpus.write(WORK / "ten-times.jsonl.gz", PAPERS)


def questions(graph: Graph, count: int) -> dict[str, list[Callable[[], object]]]:
    phrases, people = samples(graph, count)
    pairs = [(a, b) for a, b in zip(people, people[1:] + people[:1], strict=True) if a != b]
    return {
        "experts": [lambda text=text: graph.experts(text) for text in phrases],
        "similar": [lambda person=person: graph.similar(person) for person in people],
        "path": [lambda pair=pair: graph.path(*pair) for pair in pairs],
    }


def medians(graph: Graph) -> dict[str, float]:
    return {
        name: statistics.median(milliseconds(lambda call: call(), calls[140:], calls[:140]))
        for name, calls in questions(graph, 200).items()
    }


def hardest(graph: Graph) -> dict[str, tuple[str, ...]]:
    """The commonest word, the most prolific person, and the way from them to the next."""
    with graph.store.session() as session:
        word = session.run("MATCH (t:Term) RETURN t.name ORDER BY t.people DESC LIMIT 1").single()[0]
        people = session.run("MATCH (p:Person) RETURN p.id ORDER BY p.papers DESC LIMIT 2").value()
    return {"experts": (word,), "similar": (people[0],), "path": tuple(people)}


def speed() -> Iterator[Figure]:
    calls = [call for some in questions(acl(), 30).values() for call in some]
    expected = [call() for call in calls]
    end = time.monotonic() + 60

    def client(seed: int) -> list[bool]:
        draw, right = random.Random(seed), []
        while time.monotonic() < end:
            number = draw.randrange(len(calls))
            right.append(calls[number]().equals(expected[number]))
        return right

    with ThreadPoolExecutor(CLIENTS) as pool:
        answers = [right for some in pool.map(client, range(CLIENTS)) for right in some]
    value = f"{len(answers):,} answers, {answers.count(False)} wrong, no errors"
    yield Figure(f"{CLIENTS} clients on acl for a minute", value, "none wrong")


def scale() -> Iterator[Figure]:
    small = first_load("acl", *ACL).seconds
    before = medians(acl())
    done = first_load("ten-times", ten_times())
    large, peak = done.seconds, done.all_gb
    graph = Graph(home("ten-times"))
    status = dict(graph.status().values)
    yield Figure("generated corpus", ", ".join(f"{status[item]:,} {item}" for item in list(status)[:4]))
    yield Figure("its load", f"{large:.0f} s, {large / small:.1f}x acl's", "12x", beside=f"acl {small:.0f} s")
    yield Figure("peak memory of that, Python and Java together", f"{peak:.1f} GB", "8 GB")
    for name, median in medians(graph).items():
        ratio = f"{median:.0f} ms, {median / before[name]:.1f}x acl's"
        yield Figure(f"`{name}` on it, median", ratio, "3x", beside=f"acl {before[name]:.0f} ms")
    for name, asked in hardest(graph).items():
        api = seconds(lambda: getattr(graph, name)(*asked))  # noqa: B023
        whole = seconds(lambda: run_cli(graph, name, *asked))  # noqa: B023
        yield Figure(f"`{name}` on it, hardest case", f"{api:.2f} s; as a process {whole:.2f} s", "2 s")
    more = corpus.write(WORK / "ten-times-more.jsonl.gz", 100, first=PAPERS, community=PAPERS)
    added = watch_cli(graph, "load", more)
    yield Figure(
        "adding 100 papers to it",
        f"{added.seconds:.0f} s, {added.seconds / large:.2f} of a load, {added.all_gb:.1f} GB",
    )
