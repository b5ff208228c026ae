"""Downloading Neo4j, from a Maven mirror that the test serves."""

import hashlib
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from ckg import CkgError
from ckg.server import jars

CONTENT = b"a jar"


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    """The served jar, and the server."""
    served = tmp_path / "mirror/org/example/tool/1.0/tool-1.0.jar"
    served.parent.mkdir(parents=True)
    served.write_bytes(CONTENT)
    jar = jars.Jar(hashlib.sha256(CONTENT).hexdigest(), "org.example", "tool", "1.0")
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path / "mirror")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        monkeypatch.setattr(jars, "listed", lambda: [jar])
        monkeypatch.setenv("CKG_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("CKG_MAVEN_MIRROR", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        yield served, server
        server.shutdown()


def test_a_damaged_jar_is_downloaded_again(mirror):
    cached = jars.library() / "tool-1.0.jar"
    cached.write_bytes(CONTENT[:2])
    jars.library()
    assert cached.read_bytes() == CONTENT


def test_a_download_with_another_checksum_is_never_kept(mirror, tmp_path):
    mirror[0].write_bytes(b"something else")
    with pytest.raises(CkgError, match="checksum"):
        jars.library()
    assert not list((tmp_path / "cache").rglob("*.jar"))


def test_no_network_on_first_use(mirror):
    mirror[1].shutdown()
    mirror[1].server_close()
    with pytest.raises(CkgError, match="first use needs the network"):
        jars.library()
