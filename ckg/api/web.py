"""Social networks from web search results."""

from __future__ import annotations

from collections.abc import Sequence

from ckg import lookup, progress, scope
from ckg.api.base import Base, Frame, Ids
from ckg.errors import UsageError
from ckg.web import namesakes, ties

_GET_PAGES = "Load search results, such as those of `ckg fetch search`."


class WebApi(Base[Frame]):
    def ties(
        self,
        person: str | None = None,
        *,
        method: str = "combined",
        top: int | None = None,
        min_strength: float = 0,
        among: Ids | None = None,
        org: str | None = None,
    ) -> Frame:
        """Who is tied to whom, strongest first; with `person`, only their ties.

        `method` is combined, srs or usr, which use pages, or ars, which uses publications.
        Columns: a, b, a_name, b_name, strength, labels, evidence.
        """
        scope.require_positive(top=top)
        method = ties.known(method)
        with self._answering():
            one, pool = self._id_of(person), scope.pool(self.store, among, org)
            ties.ensure(self.store, method)
            with progress.step("Reading the ties"):
                rows = self.store.ask("ties/list", method=method, person=one, among=pool, least=min_strength, top=top)
        if not rows and (one or pool is not None or min_strength):
            progress.note(f"No {method} tie fits. Try another --method, or narrow the list less.")
        elif not rows and method == "ars":
            progress.note("Nobody shares a publication. Load publications, or try --method combined.")
        elif not rows:
            progress.note(f"No pages tie two people by {method}. {_GET_PAGES} For publications, use --method ars.")
        return self._table(("a", "b", "a_name", "b_name", "strength", "labels", "evidence"), rows)

    def namesakes(
        self,
        name: str | None = None,
        *,
        method: str = "cosine",
        groups: bool = False,
        accept: Sequence[str | int] | str | int = (),
        reject: Sequence[str | int] | str | int = (),
        reset: bool = False,
    ) -> Frame:
        """The search results for a name, or for all names, split into people. `method` is cosine or delta.

        `accept` and `reject` say for good which groups or URLs are the known person's; `reset` undoes that.
        Columns: query, url, group, keywords, about, reason, person, title. With `groups`, a row a group:
        group, pages, keywords, about, reason, person, url, title.
        """
        method = scope.one_of("--method", method, namesakes.METHODS)
        accepted, rejected = _choices(accept), _choices(reject)
        if accepted or rejected or reset:
            if name is None or method != "cosine":
                raise UsageError("A correction needs a NAME, and is made to the groups of the default method.")
            with self._answering():
                known = lookup.person(self.store, name)
            namesakes.correct(self.store, known, accepted, rejected, reset)
            name = known["id"]
        with self._answering(), progress.step("Reading the pages"):
            rows = namesakes.listing(self.store, self._id_of(name), method)
        if not rows:
            progress.note(f"No pages are loaded{' for this name' if name else ''}. {_GET_PAGES}")
        described = ("keywords", "about", "reason", "person")
        if groups:
            return self._table(("group", "pages", *described, "url", "title"), namesakes.summary(rows))
        return self._table(("query", "url", "group", *described, "title"), rows)

    def people_discover(self, person: str | None = None, *, min_pages: int = 2, top: int = 50) -> Frame:
        """New names that keep appearing on the known people's pages, or on one person's. Nobody is added.

        Columns: name, likely, pages, people, seen_with, evidence.
        """
        from ckg.web.discovery import discover

        scope.require_positive(min_pages=min_pages, top=top)
        with self._answering(), progress.step("Looking for names"):
            results = self.store.read("web/results", person=self._id_of(person), about=True)
            rows = discover(results, self.store.read("web/known_names")[0]["names"], min_pages)
        if not results:
            progress.note(f"No page is about a known person. {_GET_PAGES} `ckg namesakes` shows whose they are.")
        elif not rows:
            progress.note(f"No new name is on {min_pages} pages or more. Try a lower --min-pages.")
        return self._table(("name", "likely", "pages", "people", "seen_with", "evidence"), rows[:top])

    def _id_of(self, person: str | None) -> str | None:
        return None if person is None else str(lookup.person(self.store, person)["id"])


def _choices(given: Sequence[str | int] | str | int) -> list[str]:
    return [str(choice) for choice in ([given] if isinstance(given, str | int) else given)]
