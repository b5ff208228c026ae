"""What the local server is told: ports, memory, and nothing that reaches beyond this machine."""

import os
import re
import socket
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import psutil

from ckg.errors import CkgError

LOOPBACK = "127.0.0.1"
_CONTENT_POLICY = (
    "default-src 'self'; script-src 'self' 'unsafe-inline' 'unsafe-eval'; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data: blob:; font-src 'self' data:; worker-src 'self' blob:; frame-ancestors 'none'; "
    f"connect-src 'self' ws://{LOOPBACK}:* http://{LOOPBACK}:*"
)
# Transaction logs sit inside the store's folder, so that one rename swaps a whole database.
STORAGE = {
    "server.directories.transaction.logs.root": "databases",  # relative to data/
    "db.tx_log.preallocate": "false",
    "db.tx_log.rotation.retention_policy": "keep_none",
}


@dataclass(frozen=True)
class Ports:
    bolt: int = 0
    http: int = 0

    def or_free(self) -> "Ports":
        """These ports where they are free (Browser keeps its settings by port), otherwise others."""
        with ExitStack() as held:

            def claim(port: int) -> int:
                try:
                    return int(held.enter_context(socket.create_server((LOOPBACK, port))).getsockname()[1])
                except OSError:
                    if not port:
                        raise
                    return claim(0)

            return Ports(claim(self.bolt), claim(self.http))


def memory_mb() -> int:
    """Heap and page cache together: CKG_MEMORY, or a third of the machine up to 8 GB. Taken only as needed."""
    given = os.environ.get("CKG_MEMORY")
    if not given:
        return max(512, min(8192, int(psutil.virtual_memory().total) // 2**20 // 3))
    match = re.fullmatch(r"(\d+(?:\.\d+)?) *([mg])b?", given.strip().lower())
    size = int(float(match[1]) * (1024 if match[2] == "g" else 1)) if match else 0
    if size < 512:
        raise CkgError(f"CKG_MEMORY is {given!r}. Give a size of at least 512m, such as 800m or 4g.")
    return size


def heap_mb() -> int:
    return memory_mb() // 2


def _statements_mb() -> int:
    """In a small heap, Neo4j's 70% leaves it so little that Java can collect for minutes before the limit is met."""
    return int(heap_mb() * (0.5 if heap_mb() < 2048 else 0.7))


def server_settings(ports: Ports) -> dict[str, str]:
    return {
        **STORAGE,
        "server.default_listen_address": LOOPBACK,
        "server.default_advertised_address": LOOPBACK,
        "server.bolt.enabled": "true",
        "server.bolt.listen_address": f"{LOOPBACK}:{ports.bolt}",
        "server.bolt.advertised_address": f"{LOOPBACK}:{ports.bolt}",
        "server.http.enabled": "true",
        "server.http.listen_address": f"{LOOPBACK}:{ports.http}",
        "server.http.advertised_address": f"{LOOPBACK}:{ports.http}",
        "server.directories.import": "import",
        "server.memory.pagecache.size": f"{memory_mb() - heap_mb()}m",
        "dbms.memory.transaction.total.max": f"{_statements_mb()}m",
        # By default every stop idles for ten seconds, after the store is closed.
        "internal.dbms.bolt.netty_server_shutdown_quiet_period": "0",
        "dbms.usage_report.enabled": "false",
        "client.allow_telemetry": "false",
        "browser.remote_content_hostname_whitelist": LOOPBACK,
        "server.bolt.telemetry.enabled": "false",
        "dbms.security.http_static_content_security_policy_header": _CONTENT_POLICY,
    }


def write_settings(neo4j_home: Path, settings: dict[str, str]) -> None:
    (neo4j_home / "conf").mkdir(parents=True, exist_ok=True)
    lines = ["# Written by ckg at every start.", *(f"{key}={value}" for key, value in settings.items())]
    (neo4j_home / "conf" / "neo4j.conf").write_text("\n".join(lines) + "\n", "utf-8")
