"""What suites share: the data, loaded homes, clocks and a memory gauge.

CKG_BENCH_DATA is the folder that holds data/ and exports/, and CKG_BENCH_WORK where homes are kept.
"""

import math
import os
import platform
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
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


@dataclass(frozen=True)
class Process:
    seconds: float
    own_gb: float  # the most that ckg's Python held
    all_gb: float  # the most that it and Java held together
    stdout: str | None  # None if it was stopped at the limit


def run_cli(graph: Graph | Path, *arguments: object) -> str:
    """A whole ckg process; returns its stdout."""
    return watch_cli(graph, *arguments).stdout or ""


def watch_cli(graph: Graph | Path, *arguments: object, limit: float = math.inf) -> Process:
    folder = graph if isinstance(graph, Path) else graph.store.home.root
    command = [sys.executable, "-m", "ckg", *map(str, arguments), "--home", str(folder)]
    server = process.running(Home.at(folder))
    own = together = 0
    with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as errors:
        start = time.perf_counter()
        started = subprocess.Popen(command, stdout=out, stderr=errors)
        child = psutil.Process(started.pid)
        with ThreadPoolExecutor(1) as waiter:
            end = waiter.submit(lambda: (started.wait(), time.perf_counter()))
            while not wait([end], timeout=0.1).done:
                with suppress(psutil.Error):
                    java = {*child.children(recursive=True)}
                    java |= {psutil.Process(server.pid)} if server and psutil.pid_exists(server.pid) else set()
                    held = child.memory_info().rss
                    own, together = max(own, held), max(together, held + sum(one.memory_info().rss for one in java))
                if time.perf_counter() - start > limit:
                    started.kill()
        status, taken = end.result()[0], end.result()[1] - start
        if status and taken < limit:
            errors.seek(0)
            raise RuntimeError(errors.read().decode())
        out.seek(0)
        return Process(taken, own / 2**30, together / 2**30, None if status else out.read().decode())


def machine() -> str:
    memory = psutil.virtual_memory().total / 2**30
    return (
        f"{psutil.cpu_count()} cores, {memory:.0f} GB, {platform.system()} {platform.machine()}, "
        f"Python {platform.python_version()}, Neo4j {VERSION}"
    )
