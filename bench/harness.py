"""What suites share: the data, loaded homes, clocks and a memory gauge.

CKG_BENCH_DATA is the folder that holds data/ and exports/, and CKG_BENCH_WORK where homes are kept.
"""

import os
import platform
import shutil
import statistics
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil

from ckg import Graph
from ckg.server import process
from ckg.server.home import Home
from ckg.server.jars import VERSION

ROOT = Path(__file__).resolve().parents[1]
SHARED = Path(os.environ.get("CKG_BENCH_DATA") or ROOT.parent / "shared")
DATA = SHARED / "data"
WORK = Path(os.environ.get("CKG_BENCH_WORK") or ROOT / "build" / "bench").resolve()
ACL = sorted(DATA.glob("acl/publications-*.jsonl.gz"))
FACULTY = [DATA / "faculty-profiles/people.csv", DATA / "faculty-profiles/publications.jsonl.gz"]

_homes: set[Path] = set()


@dataclass(frozen=True)
class Figure:
    measure: str
    value: str
    must: str = ""
    aim: str = ""
    beside: str = ""  # the peer or baseline, from the same run

    def row(self) -> str:
        return "| " + " | ".join(vars(self).values()) + " |"


def home(name: str, fresh: bool = False) -> Path:
    """A home under WORK. Its server is stopped when the run ends."""
    folder = WORK / name
    _homes.add(folder)
    if fresh:
        process.stop(Home.at(folder))
        shutil.rmtree(folder, ignore_errors=True)
    return folder


def loaded(name: str, *files: Path) -> Graph:
    """The graph of these files. It is kept between runs; delete WORK after changing the loaders."""
    graph = Graph(home(name))
    if graph.sources().empty:
        graph.load(*files)
    return graph


def acl() -> Graph:
    return loaded("acl", *ACL)


def stop_servers() -> None:
    for folder in _homes:
        process.stop(Home.at(folder))


def seconds(call: Callable[[], object]) -> float:
    start = time.perf_counter()
    call()
    return time.perf_counter() - start


def milliseconds(call: Callable[[Any], object], inputs: Iterable[Any], warm_up: Iterable[Any] = ()) -> list[float]:
    """The time of the call on each input, after warming up on others."""
    for one in warm_up:
        call(one)
    return [1000 * seconds(lambda one=one: call(one)) for one in inputs]


def p95(times: list[float]) -> float:
    return statistics.quantiles(times, n=20, method="inclusive")[-1]


def run_cli(graph: Graph | Path, *arguments: object) -> str:
    """A whole ckg process; returns its stdout."""
    folder = graph if isinstance(graph, Path) else graph.store.home.root
    command = [sys.executable, "-m", "ckg", *map(str, arguments), "--home", str(folder)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise RuntimeError(done.stderr)
    return done.stdout


@contextmanager
def peak_memory(folder: Path | None = None) -> Iterator[Callable[[], float]]:
    """Gives a function for the most GB held at once by this process, what it starts, and a home's server."""
    peak, done = 0, threading.Event()

    def watch() -> None:
        nonlocal peak
        while not done.wait(0.2):
            me = psutil.Process()
            members = {me, *me.children(recursive=True)}
            with suppress(psutil.Error):
                others = {process.running(Home.at(other)) for other in _homes if other != folder}
                members = {one for one in members if one.pid not in {other.pid for other in others if other}}
                if folder and (server := process.running(Home.at(folder))):
                    members.add(psutil.Process(server.pid))
                peak = max(peak, sum(member.memory_info().rss for member in members))

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        yield lambda: peak / 2**30
    finally:
        done.set()
        watcher.join()


def machine() -> str:
    memory = psutil.virtual_memory().total / 2**30
    return (
        f"{psutil.cpu_count()} cores, {memory:.0f} GB, {platform.system()} {platform.machine()}, "
        f"Python {platform.python_version()}, Neo4j {VERSION}"
    )
