"""Starting, finding and stopping the server of a home."""

import json
import os
import secrets
import shutil
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass
from pathlib import Path

import psutil

from ckg import progress
from ckg.errors import CkgError
from ckg.server.home import Home
from ckg.server.settings import LOOPBACK, Ports, heap_mb, server_settings, write_settings

_MAIN_CLASS = "org.neo4j.server.CommunityEntryPoint"
_PATIENCE_SECONDS = 600  # recovery after a crash can take minutes


@dataclass(frozen=True)
class Server:
    bolt: int
    http: int
    pid: int | None = None  # set once it answers

    @property
    def uri(self) -> str:
        return f"bolt://{LOOPBACK}:{self.bolt}"

    @property
    def browser(self) -> str:
        return f"http://{LOOPBACK}:{self.http}/browser/"


def running(home: Home) -> Server | None:
    server = _recorded(home)
    with suppress(psutil.Error):
        if server.pid and _serves(psutil.Process(server.pid), home):
            return server
    return None


def start(home: Home) -> Server:
    if server := running(home):
        return server
    with _controlling(home):
        return running(home) or _launch(home)


def stop(home: Home) -> bool:
    """Whether there was a server to stop."""
    if not home.neo4j.is_dir():
        return False
    with _controlling(home):
        return _terminate(home)


def has_panicked(home: Home) -> bool:
    """Whether the server has given up on its store since it started, as it does on a full disk."""
    try:
        log = home.log.with_name("debug.log").read_bytes()
    except OSError:
        return False
    return log.rfind(b"Database panic") > log.rfind(b"======== Neo4j") or _is_full(home)


@contextmanager
def stopped(home: Home) -> Iterator[None]:
    """Stop the server, and make whoever would start it wait."""
    with _controlling(home):
        _terminate(home)
        yield


def replace_database(home: Home, staged: Path) -> None:
    """Put a store folder in the place of the home's, which ends up beside where the new one was."""
    with stopped(home):
        home.database.parent.mkdir(parents=True, exist_ok=True)
        if home.database.exists():
            home.database.rename(staged.with_name("replaced"))
        staged.rename(home.database)


@contextmanager
def _controlling(home: Home) -> Iterator[None]:
    from filelock import FileLock

    home.create()
    with FileLock(home.neo4j / "server.lock"):
        yield


def _recorded(home: Home) -> Server:
    try:
        return Server(**json.loads((home.neo4j / "server.json").read_bytes()))
    except (OSError, ValueError):
        return Server(0, 0)


def _record(home: Home, server: Server) -> Server:
    (home.neo4j / "server.json").write_text(json.dumps(asdict(server)), "utf-8")
    return server


def _serves(process: psutil.Process, home: Home) -> bool:
    """Told from the command line: a remembered process id may be a stranger's by now."""
    try:
        return {_MAIN_CLASS, f"--home-dir={home.neo4j}"} <= set(process.cmdline())
    except psutil.Error:
        return False


def _find(home: Home) -> psutil.Process | None:
    return next((process for process in psutil.process_iter() if _serves(process, home)), None)


def _terminate(home: Home) -> bool:
    process = _find(home)
    if process:
        known = _recorded(home)
        with suppress(OSError):  # a full disk must not keep the server running
            _record(home, Server(known.bolt, known.http))
        with progress.step("Stopping Neo4j"), suppress(psutil.NoSuchProcess):
            # Shutting down after a failed write would repeat that write, and damage the transaction log.
            if has_panicked(home):
                process.kill()
            else:
                process.terminate()
            deadline = time.monotonic() + _PATIENCE_SECONDS
            # Its last threads hold the store's lock a moment after its command line is gone.
            while process.is_running() and (_serves(process, home) or process.num_threads() > 1):
                if time.monotonic() > deadline:
                    process.kill()
                time.sleep(0.05)
    return process is not None


def _launch(home: Home) -> Server:
    from ckg.server import jars, java

    known = _recorded(home)
    ports = Ports(known.bolt, known.http)
    library = jars.library()
    with progress.step("Starting Neo4j"):
        # A command that was killed while it waited may have left its server starting.
        process = _find(home)
        if process is None:
            _set_password(home, library)
            ports = ports.or_free()
            _record(home, Server(ports.bolt, ports.http))
            process = _spawn(home, ports, library)
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not _answers(ports):
            # Recovery would try to write for ever.
            if _is_full(home):
                with suppress(psutil.NoSuchProcess):
                    process.kill()
                raise CkgError(f"The disk of {home.root} is full. Make room on it, then run the command again.")
            if _has_ended(process) or time.monotonic() > deadline:
                output = java.last_words(home.log.read_text("utf-8", errors="replace"))
                raise CkgError(f"Neo4j did not start:\n{output}\nTry again. The whole log is {home.log}")
            time.sleep(0.05)
    return _record(home, Server(ports.bolt, ports.http, process.pid))


def _is_full(home: Home) -> bool:
    return shutil.disk_usage(home.neo4j).free < 2**20


def _has_ended(process: psutil.Process) -> bool:
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def _set_password(home: Home, library: Path) -> None:
    from ckg.server import java

    if home.password_file.exists():
        return
    draft = home.password_file.with_suffix(".new")
    with open(draft, "w", encoding="ascii", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
        file.write(secrets.token_hex(16))
    write_settings(home.neo4j, {})
    # @FILE keeps the password out of the process list.
    java.admin(library, home.neo4j, "dbms", "set-initial-password", f"@{draft.name}")
    draft.replace(home.password_file)


def _spawn(home: Home, ports: Ports, library: Path) -> psutil.Process:
    from ckg.server import java

    write_settings(home.neo4j, server_settings(ports))
    folders = [f"--home-dir={home.neo4j}", f"--config-dir={home.neo4j / 'conf'}"]
    with home.log.open("wb") as log:
        return psutil.Popen(
            [*java.command(library, _MAIN_CLASS, heap_mb(), *java.SERVER_FLAGS), *folders, "--console-mode"],
            cwd=home.neo4j,
            env=java.environment(home.neo4j),
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            # It outlives this command and its Ctrl-C.
            start_new_session=True,
            creationflags=getattr(subprocess, "DETACHED_PROCESS", 0),
        )


def _answers(ports: Ports) -> bool:
    """HTTP is the last thing to come up."""
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, ports.http)) == 0
