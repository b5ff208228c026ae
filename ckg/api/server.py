"""The local server, and backups of its store."""

from pathlib import Path

from ckg import progress
from ckg.api.base import Base, File, Frame
from ckg.errors import CkgError
from ckg.server.home import USER, Home
from ckg.store import lock, marker


class ServerApi(Base[Frame]):
    def server_start(self) -> Frame:
        """Start the local Neo4j, which any other method would also do. Columns: item, value."""
        from ckg.server import process

        home = self._local_home()
        server = process.start(home)
        return self._items(
            {
                "home": str(home.root),
                "uri": server.uri,
                "browser": server.browser,
                "user": USER,
                "password_file": str(home.password_file),
            }
        )

    def server_stop(self) -> bool:
        """Stop the local Neo4j. Returns whether it was running."""
        from ckg.server import process

        self.store.close()
        was_running = process.stop(self._local_home())
        progress.note("Neo4j is stopped." if was_running else "Neo4j was not running.")
        return was_running

    def backup(self, file: File) -> None:
        """Copy the whole local graph into one file. The server is stopped meanwhile."""
        from ckg.server import backup, process

        home = self._local_home()
        with lock.home_lock(self.store):
            found = marker.settled(self.store)
            if not (found and self.store.read("load/any_node")):
                raise CkgError("The graph is empty, so there is nothing to back up. Is --home right?")
            self.store.close()
            backup.write(home, Path(file), found.format)
        process.start(home)
        progress.note(f"Backed up to {file}.")

    def restore(self, file: File, *, replace: bool = False) -> None:
        """Make a backup the local graph. A graph that is already there gives way only with `replace`."""
        from ckg.server import backup

        home = self._local_home()
        marker.require_readable(backup.format_of(Path(file)))
        with lock.home_lock(self.store):
            if not (replace or self.store.is_new) and self.store.read("load/any_node"):
                raise CkgError(f"{home.root} holds a graph. Add --replace to overwrite it, or choose another --home.")
            self.store.close()
            backup.restore(home, Path(file))
        progress.note(f"Restored {file}.")

    def _local_home(self) -> Home:
        if self.store.home is None:
            raise CkgError(
                "NEO4J_URI names a server that ckg does not run. Use that server's own tools, or give --home."
            )
        return self.store.home
