"""Browser's files, unpacked so that pages can be added. Neo4j serves the first on its class path."""

import shutil
import zipfile
from pathlib import Path

from filelock import FileLock


def unpacked(library: Path) -> Path:
    """The folder that holds `browser/`, made once from the jar in `library`."""
    jar = max(library.glob("neo4j-browser-*.jar"))
    folder = library.with_name(jar.stem)
    with FileLock(library.with_name("download.lock")):
        if not folder.is_dir():
            draft = library.with_name("unpacking")
            shutil.rmtree(draft, ignore_errors=True)
            with zipfile.ZipFile(jar) as archive:
                archive.extractall(draft, [name for name in archive.namelist() if name.startswith("browser/")])
            draft.rename(folder)
    return folder
