"""One local server of the test's own, through its faults, backups and restores."""

import json
import os
import socket
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest

from ckg import CkgError, Graph
from ckg.demo import FILES
from ckg.server import java, process
from ckg.server.home import Home
from tests.snapshot import cypher, snapshot

STORED = Path(__file__).parents[1] / "fixtures" / "format-1.ckg"


@pytest.fixture(scope="module")
def home(tmp_path_factory, cli):
    """First started twice at once, with its remembered port taken and a stranger's process id on record."""
    home = Home.at(tmp_path_factory.mktemp("server") / "mon équipe")
    home.create()
    stranger = subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE)
    try:
        with socket.create_server(("127.0.0.1", 0)) as taken, ThreadPoolExecutor(2) as pool:
            port = taken.getsockname()[1]
            (home.neo4j / "server.json").write_text(json.dumps({"bolt": port, "http": port, "pid": stranger.pid}))
            cli("server", "stop", "--home", home.root)
            first, second = pool.map(lambda _: cli("server", "start", "--home", home.root).stdout, range(2))
        assert first == second
        assert str(port) not in first
        assert stranger.poll() is None
        yield home
    finally:
        stranger.communicate(b"\n")
        process.stop(home)


def test_it_is_private(home):
    server = psutil.Process(process.start(home).pid)
    assert {link.laddr.ip.removeprefix("::ffff:") for link in server.net_connections()} == {"127.0.0.1"}
    if os.name == "posix":
        assert home.password_file.stat().st_mode & 0o077 == home.neo4j.stat().st_mode & 0o077 == 0
    logs = [path.read_text("utf-8") for path in home.log.parent.iterdir()]
    assert not [text for text in (*logs, *server.cmdline(), *server.environ().values()) if home.password() in text]
    with Graph(home.root) as graph:
        reporting = "SHOW SETTINGS YIELD name, value WHERE name =~ '.*(telemetry|usage_report).*' RETURN DISTINCT value"
        assert cypher(graph, reporting) == [["false"]]


def test_a_wrong_password_and_a_server_that_is_down(home, cli):
    wrong = {"NEO4J_URI": process.start(home).uri, "NEO4J_PASSWORD": "not-the-password"}
    message = cli("status", env=wrong, status=1).stderr
    assert "NEO4J_PASSWORD" in message
    assert "not-the-password" not in message
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        down = {"NEO4J_URI": f"bolt://127.0.0.1:{deaf.getsockname()[1]}"}
        assert "Cannot reach Neo4j" in cli("status", env=down, status=1).stderr


def test_an_existing_server_that_restarts_is_waited_for(home, monkeypatch):
    monkeypatch.setenv("NEO4J_URI", process.start(home).uri.replace("bolt", "neo4j"))
    monkeypatch.setenv("NEO4J_PASSWORD", home.password())
    with Graph() as graph, ThreadPoolExecutor(3) as pool:
        graph.load(FILES)
        expected = graph.experts("handwriting")
        process.stop(home)
        asked = pool.submit(graph.experts, "handwriting")
        written = pool.submit(graph.store.write_in_batches, "invalidate/groups")
        process.start(home)
        assert asked.result().equals(expected)
        assert written.result() == []


def test_no_secret_reaches_an_output(home, cli, tmp_path):
    secrets = {
        "NEO4J_PASSWORD": home.password(),
        "OPENALEX_API_KEY": "key-of-openalex",
        "BRAVE_API_KEY": "key-of-brave",
    }
    env = {"NEO4J_URI": process.start(home).uri, **secrets}
    cli("load", *FILES, env=env)
    runs = [
        cli("report", tmp_path / "report.html", "--about", "handwriting", "--show-cypher", env=env),
        cli("export", tmp_path / "all.graphml", "--network", "all", env=env),
        cli("query", "RETURN nothing", env=env, status=1),
        cli("status", env=env | {"NEO4J_URI": f"bolt://neo4j:{home.password()}@127.0.0.1"}, status=1),
        cli("server", "start", "--home", home.root, env=env),
    ]
    texts = [done.stdout + done.stderr for done in runs]
    texts += [path.read_text("utf-8") for path in (*tmp_path.iterdir(), *home.log.parent.iterdir())]
    assert [secret for secret in secrets.values() if any(secret in text for text in texts)] == []


def test_the_server_inherits_no_secret(monkeypatch, tmp_path):
    for name in ("NEO4J_PASSWORD", "OPENALEX_API_KEY", "BRAVE_API_KEY"):
        monkeypatch.setenv(name, "a-secret")
    assert "a-secret" not in java.environment(tmp_path).values()


def test_a_backup_restores_everything_and_only_on_request(home, tmp_path):
    file = tmp_path / "graph.ckg"
    with Graph(home.root) as graph:
        graph.load(FILES)
        graph.people_merge("hugo-tamura", "tomas-okoro")
        cypher(graph, "CREATE (:Note {text: 'mine'})")
        before = snapshot(graph), graph.people_decisions().values.tolist()
        graph.backup(file)
        graph.unload(FILES[1].name)
        after = snapshot(graph)

        with pytest.raises(CkgError, match="--replace"):
            graph.restore(file)
        for cause, damaged in _damaged(file, tmp_path):
            with pytest.raises(CkgError, match=cause):
                graph.restore(damaged, replace=True)
        with pytest.raises(CkgError, match="not a ckg backup"):
            graph.backup(tmp_path / "cut")
        assert snapshot(graph) == after

        graph.restore(file, replace=True)
        assert (snapshot(graph), graph.people_decisions().values.tolist()) == before
        assert cypher(graph, "MATCH (note:Note) RETURN note.text") == [["mine"]]
        assert graph.experts("handwriting")["id"][0] == "jonas-adeyemi"


def _damaged(file, folder):
    data = bytearray(file.read_bytes())
    (folder / "cut").write_bytes(data[: len(data) // 2])
    yield "damaged", folder / "cut"
    with zipfile.ZipFile(file) as archive:
        largest = max(archive.infolist(), key=lambda member: member.compress_size)
    data[largest.header_offset + largest.compress_size // 2] ^= 0xFF
    (folder / "flipped").write_bytes(data)
    yield "damaged", folder / "flipped"
    with zipfile.ZipFile(folder / "newer", "w") as archive:
        archive.writestr("ckg-backup.json", '{"format": 999}')
    yield "Upgrade ckg", folder / "newer"


def test_a_stored_graph_of_format_1_opens_whole(home, jsonl):
    """The fixture is the demo's community with one merge and one judgment. Never make it anew."""
    with Graph(home.root) as graph:
        graph.restore(STORED, replace=True)
        assert graph.experts("handwriting")["id"][0] == "jonas-adeyemi"
        # A load rebuilds the graph from the stored records and decisions.
        graph.load(jsonl([{"title": "One more", "authors": [{"id": "new", "name": "Una Nova"}]}]))
        status = dict(graph.status().values)
        assert (status["people"], status["publications"], status["decisions"]) == (17, 34, 1)
        assert graph.people_show("hugo-tamura").equals(graph.people_show("tomas-okoro"))
        assert graph.judge_export()["grade"].tolist() == [3]
