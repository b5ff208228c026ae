"""Neo4j's import tool, run in a staging folder so that a failure leaves the graph as it was."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from ckg.server import jars, java, process
from ckg.server.home import DATABASE, Home
from ckg.server.settings import STORAGE, heap_mb, write_settings


@contextmanager
def staging(home: Home) -> Iterator[Path]:
    """An empty Neo4j home on the same disk. Only the holder of the write lock may use it."""
    folder = home.neo4j / "staging"
    shutil.rmtree(folder, ignore_errors=True)
    try:
        write_settings(folder, STORAGE)
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def import_database(home: Home, folder: Path, arguments: Sequence[str]) -> None:
    """Build a store from the files in a staging folder, and make it the home's database."""
    limit = f"--max-off-heap-memory={heap_mb() // 2}m"
    java.admin(
        jars.library(),
        folder,
        "database",
        "import",
        "full",
        DATABASE,
        "--verbose",
        limit,
        *arguments,
        heap_mb=heap_mb() // 2,
    )
    process.replace_database(home, folder / home.database.relative_to(home.neo4j))
