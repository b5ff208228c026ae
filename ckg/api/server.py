"""The local server."""

from ckg import progress
from ckg.api.base import Base, Frame
from ckg.errors import CkgError
from ckg.server.home import USER, Home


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

    def _local_home(self) -> Home:
        if self.store.home is None:
            raise CkgError("NEO4J_URI names a server that ckg does not run. Give --home to mean a local one.")
        return self.store.home
