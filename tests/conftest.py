"""A real, throwaway Neo4j for the whole run: in Docker if an engine answers, otherwise the local server."""

import json
import os
import secrets
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from ckg import Graph
from ckg.server import process
from ckg.server.home import USER, Home
from ckg.server.jars import VERSION

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

SHARED = Path(__file__).resolve().parents[2] / "shared"
_THROWAWAY = "made-by-ckg-tests"


@pytest.fixture(scope="session", autouse=True)
def _own_environment(tmp_path_factory):
    """No test can reach the developer's own graph."""
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("NEO4J_")]:
            patch.delenv(name)
        patch.setenv("CKG_HOME", str(tmp_path_factory.mktemp("unused")))
        patch.setenv("CKG_MEMORY", "1g")
        # Short-lived servers never earn back the time that Java's optimising compiler takes.
        patch.setenv("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1")
        yield


@pytest.fixture(scope="session")
def server(_own_environment, tmp_path_factory):
    """The variables that select the throwaway server.

    CKG_TEST_HOME keeps a local one running between runs. CKG_TEST_SCHEME=neo4j reaches it as an existing
    server, over a routing address.
    """
    kept = os.environ.get("CKG_TEST_HOME")
    if not kept and _docker_answers():
        from testcontainers.community.neo4j import Neo4jContainer

        password = secrets.token_hex(16)
        with Neo4jContainer(f"neo4j:{VERSION}-community", password=password) as container:
            yield _existing(container.get_connection_url(), password)
        return
    worker = os.environ.get("PYTEST_XDIST_WORKER", "")
    home = Home.at(Path(kept, worker) if kept else tmp_path_factory.mktemp("home"))
    if home.neo4j.exists() and not (home.root / _THROWAWAY).exists():
        pytest.exit(f"{home.root} holds a graph that the tests did not make. Choose another CKG_TEST_HOME.")
    home.create()
    (home.root / _THROWAWAY).touch()
    try:
        uri = process.start(home).uri
        scheme = os.environ.get("CKG_TEST_SCHEME")
        yield _existing(uri.replace("bolt", scheme), home.password()) if scheme else {"CKG_HOME": str(home.root)}
    finally:
        if not kept:
            process.stop(home)


@pytest.fixture
def graph(server, monkeypatch):
    """An empty graph. `ckg` commands run by the test use it too."""
    for name, value in server.items():
        monkeypatch.setenv(name, value)
    with Graph() as opened:
        _erase(opened)
        yield opened


@pytest.fixture(scope="module")
def module_graph(server):
    """An empty graph for a module to load once and then only ask. Such a module must not use `graph`."""
    with pytest.MonkeyPatch.context() as patch:
        for name, value in server.items():
            patch.setenv(name, value)
        with Graph() as opened:
            _erase(opened)
            yield opened


@pytest.fixture
def own_home(tmp_path):
    """A folder for a server of the test's own, which is stopped afterwards."""
    yield tmp_path / "home"
    process.stop(Home.at(tmp_path / "home"))


@pytest.fixture(scope="session")
def cli():
    """Run a ckg process, check its exit status, and return it with `.stdout` and `.stderr`."""

    def run(*arguments, status=0, stdin=None, env=None):
        done = subprocess.run(
            [sys.executable, "-m", "ckg", *map(str, arguments)],
            input=stdin or "",
            capture_output=True,
            encoding="utf-8",
            env={**os.environ, **(env or {})},
        )
        assert done.returncode == status, done.stderr
        assert "Traceback" not in done.stderr
        return done

    return run


@pytest.fixture(scope="session")
def jsonl(tmp_path_factory):
    """Write native records to a new file, and return its path."""

    def write(records, name="records.jsonl"):
        path = tmp_path_factory.mktemp("records") / name
        path.write_text("".join(json.dumps(record) + "\n" for record in records), "utf-8")
        return path

    return write


@pytest.fixture(scope="session")
def shared():
    if not SHARED.is_dir():
        pytest.skip("needs the evaluation data in ../shared, which is not part of the repository")
    return SHARED


def _existing(uri, password):
    return {"NEO4J_URI": uri, "NEO4J_USERNAME": USER, "NEO4J_PASSWORD": password}


def _docker_answers():
    import docker

    try:
        return docker.from_env(timeout=5).ping()
    except docker.errors.DockerException:
        return False


def _erase(graph):
    """The marker and the schema stay, since making indexes anew is slow."""
    from ckg.store import marker

    with graph.store.session() as session:
        session.run("MATCH (n) WHERE NOT n:CkgMarker DETACH DELETE n").consume()
        session.run(
            "MATCH (m:CkgMarker) SET m = {id: m.id, name: m.name, format: $format}", format=marker.FORMAT
        ).consume()
