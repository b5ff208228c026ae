"""Fetching web search results."""

from collections.abc import Sequence
from pathlib import Path

from ckg import scope
from ckg.api.base import Base, File, Frame
from ckg.errors import UsageError


class WebSearchApi(Base[Frame]):
    def fetch_search(
        self,
        sheet: File,
        out: File = "pages.jsonl",
        *,
        engine: str = "searxng",
        url: str | None = None,
        pages: int = 2,
        pairs: int | None = None,
        max_calls: int = 500,
        rate: float = 1,
        dry_run: bool = False,
        columns: Sequence[str] = (),
        sheets: Sequence[str] = (),
    ) -> Frame:
        """Search the web for each name of a people sheet and for the likeliest pairs. Needs no server.

        `engine` is searxng, at `url` or SEARXNG_URL, or brave, with the key in BRAVE_API_KEY. `pages` of
        results are asked for each name, at `rate` calls a second. Calling it again resumes.
        Columns: file, calls, results, calls_left.
        """
        from ckg.fetch.search import Budget, run
        from ckg.fetch.search_engines import ENGINES, MOST_PAGES
        from ckg.loaders.formats import ReadOptions

        scope.require_positive(pages=pages, max_calls=max_calls)
        engine = scope.one_of("--engine", engine, ENGINES)
        if pages > MOST_PAGES or (pairs or 0) < 0 or not rate > 0:
            raise UsageError(f"--pages is at most {MOST_PAGES}, --pairs at least 0, and --rate above 0.")
        options, budget = ReadOptions(None, tuple(columns), tuple(sheets)), Budget(pages, pairs, max_calls)
        done = run(Path(sheet), options, ENGINES[engine](url, rate, max_calls), Path(out), budget, dry_run)
        return self._table(list(done), [done])
