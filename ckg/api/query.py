"""The user's own Cypher."""

from collections.abc import Mapping

from ckg import progress
from ckg.api.base import Base, File, Frame
from ckg.store import lock, marker


class QueryApi(Base[Frame]):
    def query(self, cypher: File, parameters: Mapping[str, object] | None = None, *, write: bool = False) -> Frame:
        """Run one Cypher statement, given as text or as a file. It may change the graph only with `write`.

        The columns are the statement's. A node or an edge is a map, and a path a list of those.
        """
        from ckg import own_cypher

        text = own_cypher.statement_in(cypher)
        with progress.step("Running the query"):
            if write:
                marker.settled(self.store)
                with lock.writing(self.store):
                    found, changes = own_cypher.run(self.store, text, parameters or {}, write=True)
                    if changes:
                        self.store.write("invalidate/computed")
                progress.note(f"Changed: {changes}." if changes else "Nothing was changed.")
            else:
                with self._answering():
                    found, _ = own_cypher.run(self.store, text, parameters or {}, write=False)
                if not found.rows:
                    progress.note("No rows. Labels and values are case-sensitive; `ckg status` shows what is there.")
        return self._frame(found)
