"""Kill ckg or its server at seeded moments of a write. CKG_SOAK_ROUNDS=52 is the full soak."""

import os
import random
import signal
import subprocess
import sys
import time
from contextlib import suppress
from itertools import pairwise

import psutil
import pytest

from bench.corpus import records
from ckg import CkgError, Graph
from ckg.server import process
from tests.snapshot import cypher, snapshot

ROUNDS = int(os.environ.get("CKG_SOAK_ROUNDS", "4"))
PREPARING, WRITING = 0, 1
# It prints one line when its imports are done and one as it first changes the graph, to time the kills from.
COMMAND = """
import neo4j, ckg.loaders.planning, ckg.cli.app, ckg.store.connection as store
write = store.Store.write_together
def announced(self, calls):
    if any(name in ("load/begin", "simrank/store") for name, _ in calls):
        store.Store.write_together = write
        print(flush=True)
    return write(self, calls)
store.Store.write_together = announced
print(flush=True)
ckg.cli.main()
"""


@pytest.fixture
def graph(server, request, own_home):
    """The run's own server if it is a local one, which then has to come back from being killed."""
    if "CKG_HOME" in server:
        yield request.getfixturevalue("graph")
    else:
        with Graph(own_home) as opened:
            yield opened


def state(graph):
    answers = graph.similar("p0").values.tolist(), graph.experts("bida bifa").values.tolist()
    return snapshot(graph), answers, len(graph.people_decisions()), sorted(graph.sources()["name"])


def similar_edges(graph):
    current = "MATCH (result:Computed {id: 'simrank/person'}), (a)-[r:SIMILAR {run: result.run}]->(b)"
    return sorted(cypher(graph, f"{current} RETURN a.id, b.id, r.score"))


def run(home, arguments, victim=None, phase=WRITING, after=0.0):
    """The seconds that the command spent in each phase."""
    command = [sys.executable, "-c", COMMAND, *map(str, arguments), "--format", "csv", "--home", str(home.root)]
    server = psutil.Process(process.start(home).pid)
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as child:
        times = []
        for _ in range(phase + 1):
            child.stdout.readline()
            times.append(time.monotonic())
        if victim:
            with suppress(subprocess.TimeoutExpired):
                child.communicate(timeout=after)
            if victim == "server":
                server.kill()
            elif victim == "ctrl-c" and os.name == "posix":
                child.send_signal(signal.SIGINT)
            else:
                child.kill()
        errors = child.communicate()[1].decode()
    assert victim or child.returncode == 0, errors
    assert victim == "ctrl-c" or "Traceback" not in errors, errors
    return [end - start for start, end in pairwise([*times, time.monotonic()])]


def test_a_killed_write_leaves_before_after_or_unfinished(graph, jsonl):
    home = graph.store.home
    papers = list(records(160))
    extra = jsonl(papers[80:], "extra.jsonl")
    graph.load(jsonl(papers[:80]))
    graph.people_merge("p1", "p2")  # a decision that nothing below may lose
    base = set(graph.people_decisions()["id"])

    def undo_merge():
        graph.people_undo(*set(graph.people_decisions()["id"]) - base)

    commands = [
        (["load", extra], None),
        (["people", "merge", "p0", "p40"], undo_merge),
        (["simrank", "--of", "person", "--decay", "0.6"], None),
        (["unload", "extra.jsonl"], None),
    ]

    def prepare(arguments):
        if arguments[0] == "simrank":
            graph.simrank(of="person")
        return state(graph), similar_edges(graph)

    undisturbed = []
    for arguments, undo in commands:
        before = prepare(arguments)
        seconds = run(home, arguments)
        undisturbed.append((before, (state(graph), similar_edges(graph)), seconds))
        if undo:
            undo()

    draw = random.Random(11)
    outcomes = []
    for number in range(ROUNDS):
        (arguments, undo), (before, after, seconds) = commands[number % 4], undisturbed[number % 4]
        prepare(arguments)
        victim = ("ckg", "ctrl-c", "ckg", "server", "server")[number % 5]
        phase = WRITING if number % 3 < 2 else PREPARING
        run(home, arguments, victim, phase, draw.uniform(0, 0.8 * seconds[phase]))
        graph.store.close()
        try:
            found = state(graph)
        except CkgError as error:
            assert "unfinished" in str(error)
            outcome = "unfinished"
        else:
            assert found in (before[0], after[0])
            outcome = "before" if found == before[0] else "after"
            if arguments[0] == "simrank":
                assert similar_edges(graph) in (before[1], after[1])
                outcome = "before" if similar_edges(graph) == before[1] else "after"
        outcomes.append((arguments[0], victim, phase, outcome))
        if outcome != "after":
            run(home, arguments)
        assert (state(graph), similar_edges(graph)) == after
        assert base <= set(graph.people_decisions()["id"])
        if undo:
            undo()
    print(*outcomes, sep="\n")
    if ROUNDS >= 50:
        # Otherwise the kills missed the writes, and proved little.
        assert {command for command, *_, outcome in outcomes if outcome == "unfinished"} == {"load", "people", "unload"}
        assert {outcome for command, *_, outcome in outcomes if command == "simrank"} == {"before", "after"}
