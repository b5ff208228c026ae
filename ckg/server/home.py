"""The folder of one local graph."""

import os
from dataclasses import dataclass
from pathlib import Path

from ckg.errors import CkgError

DATABASE = "neo4j"
USER = "neo4j"


def default_folder(name: str = "graph") -> Path:
    from platformdirs import user_data_path

    return user_data_path("ckg", appauthor=False) / name


@dataclass(frozen=True)
class Home:
    root: Path

    @classmethod
    def at(cls, folder: Path | str | None = None) -> "Home":
        return cls(Path(folder or os.environ.get("CKG_HOME") or default_folder()).expanduser().resolve())

    @property
    def neo4j(self) -> Path:
        """All that ckg keeps is under this one folder, so a home may hold the user's own files too."""
        return self.root / "ckg-server"

    @property
    def database(self) -> Path:
        return self.neo4j / "data" / "databases" / DATABASE

    @property
    def password_file(self) -> Path:
        return self.neo4j / "password"

    @property
    def memo(self) -> Path:
        """What the last write remembers for the next. It is safe to delete."""
        return self.neo4j / "last-write.zip"

    @property
    def log(self) -> Path:
        return self.neo4j / "logs" / "console.log"

    def password(self) -> str:
        return self.password_file.read_text("utf-8").strip()

    def create(self) -> None:
        try:
            # The store is as private as the password.
            self.neo4j.mkdir(mode=0o700, parents=True, exist_ok=True)
            # Without an empty web/, Neo4j silently does not serve Browser.
            for folder in ("conf", "logs", "import", "web"):
                (self.neo4j / folder).mkdir(exist_ok=True)
        except OSError as error:
            raise CkgError(
                f"Cannot keep a graph in {self.root}: {error.strerror}. Choose another folder with --home."
            ) from error
