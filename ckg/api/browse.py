"""Neo4j Browser, set up for this graph."""

from pathlib import Path

from ckg import progress
from ckg.api.base import Base, File, Frame
from ckg.errors import CkgError
from ckg.server.home import USER
from ckg.store import marker


class BrowseApi(Base[Frame]):
    def browse(self, *, open_browser: bool = True, show_password: bool = False) -> Frame:
        """Start the local server if need be, and open its Browser with a guide, a style and saved queries.

        Columns: item, value. The items are url, user, password_file and, if asked for, password.
        """
        import webbrowser

        from ckg.browser.pages import publish
        from ckg.server import jars, process, website

        home = self.store.home
        if home is None:
            raise CkgError(
                "NEO4J_URI names a server with a Browser of its own. Open that one. "
                "`ckg browse --save FOLDER` writes the style and the saved queries for it."
            )
        marker.ready(self.store)
        server = process.start(home)
        publish(website.unpacked(jars.library()) / "browser")
        opened = open_browser and webbrowser.open(server.browser)
        progress.note(("Browser is opening. Paste" if opened else "Open the url, and paste") + " the password once.")
        password = {"password": home.password()} if show_password else {}
        return self._items({"url": server.browser, "user": USER, **password, "password_file": str(home.password_file)})

    def save_browser_files(self, folder: File, *, replace: bool = False) -> Frame:
        """Write the style and the saved queries, for another server's Browser. Columns: item, value."""
        from ckg.browser.pages import save

        style, queries = save(Path(folder).expanduser(), replace)
        return self._items({"style": str(style), "queries": str(queries)})
