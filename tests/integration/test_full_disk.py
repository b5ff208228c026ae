"""A real full disk: a small tmpfs. It needs the right to mount one, and runs with the full soak."""

import os
import shutil
import subprocess

import pytest

from bench.corpus import records
from ckg import CkgError, Graph
from ckg.server import process
from ckg.server.home import Home
from tests.snapshot import snapshot

pytestmark = pytest.mark.skipif("CKG_SOAK_ROUNDS" not in os.environ, reason="mounts a disk; set CKG_SOAK_ROUNDS")


@pytest.fixture
def disk(tmp_path):
    if not shutil.which("mount") or subprocess.run(["mount", "-t", "tmpfs", "-osize=200m", "ckg", tmp_path]).returncode:
        pytest.skip("may not mount a tmpfs here")
    yield tmp_path
    process.stop(Home.at(tmp_path))
    subprocess.run(["umount", tmp_path], check=True)


@pytest.mark.parametrize("room", [0, 500_000])
def test_a_load_onto_a_full_disk_is_finished_once_there_is_room(disk, graph, jsonl, cli, room):
    papers = list(records(400))
    first, second = jsonl(papers[:50]), jsonl(papers[50:])
    graph.load(first, second)
    with Graph(disk) as cramped:
        cramped.load(first)
        before = snapshot(cramped)
        (disk / "filler").write_bytes(bytes(shutil.disk_usage(disk).free - room))
        assert "room" in cli("load", second, "--home", disk, status=1).stderr
        cli("server", "stop", "--home", disk)
        assert "room" in cli("status", "--home", disk, status=1).stderr

        (disk / "filler").unlink()
        cramped.store.close()
        try:
            cramped.status()
        except CkgError as error:
            assert "unfinished" in str(error)
        else:
            assert snapshot(cramped) == before
        cli("load", second, "--home", disk)
        assert snapshot(cramped) == snapshot(graph)
