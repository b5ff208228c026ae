"""Neo4j Community and its Browser, downloaded once for all homes. They are GPL, so ckg never ships them.

jars.txt is the runtime closure of org.neo4j:neo4j and org.neo4j.client:neo4j-browser, one
`SHA-256 group:artifact:version[:classifier]` a line.
"""

import hashlib
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from ckg import progress
from ckg.errors import CkgError

VERSION = "5.26.30"


@dataclass(frozen=True)
class Jar:
    sha256: str
    group: str
    artifact: str
    version: str
    classifier: str = ""

    @property
    def file_name(self) -> str:
        # Neo4j finds Browser by its Maven file name.
        return "-".join(filter(None, (self.artifact, self.version, self.classifier))) + ".jar"

    def is_at(self, path: Path) -> bool:
        return path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == self.sha256


def listed() -> list[Jar]:
    lines = files(__package__).joinpath("jars.txt").read_text("ascii").splitlines()
    return [Jar(*line.replace(" ", ":").split(":")) for line in lines]


def library() -> Path:
    """The folder of verified jars. Any that is missing or damaged is downloaded."""
    cache = Path(os.environ.get("CKG_CACHE") or user_cache_path("ckg", appauthor=False)).resolve()
    folder = cache / f"neo4j-{VERSION}"
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(cache / "download.lock"):
        if wanted := [jar for jar in listed() if not jar.is_at(folder / jar.file_name)]:
            _download(wanted, folder, cache / "partial")
    return folder


def _download(jars: list[Jar], folder: Path, partial: Path) -> None:
    from jgo.maven import MavenContext

    shutil.rmtree(partial, ignore_errors=True)
    mirror = os.environ.get("CKG_MAVEN_MIRROR")
    maven = MavenContext(
        repo_cache=partial, remote_repos={"mirror": mirror.rstrip("/")} if mirror else None, timeout=60
    )

    def fetch(jar: Jar) -> None:
        try:
            version = maven.project(jar.group, jar.artifact).at_version(jar.version)
            path = version.artifact(classifier=jar.classifier).resolve()
        except (OSError, RuntimeError) as error:
            raise CkgError(
                f"Could not download Neo4j ({jar.file_name}: {type(error).__name__}). The first use needs "
                "the network and 140 MB of disk. Check both and try again, set CKG_MAVEN_MIRROR to a Maven "
                "mirror, or set NEO4J_URI to use an existing server."
            ) from error
        if not jar.is_at(path):
            raise CkgError(
                f"The download of {jar.file_name} does not match its checksum and was not used. "
                "Try again, or set CKG_MAVEN_MIRROR to another Maven mirror."
            )
        path.replace(folder / jar.file_name)

    try:
        with progress.step("Downloading Neo4j", len(jars)) as advance, ThreadPoolExecutor(8) as pool:
            for _ in pool.map(fetch, jars):
                advance(1)
    finally:
        shutil.rmtree(partial, ignore_errors=True)
