"""Saved replies of SearXNG and Brave. `names` and `keywords` beside a reply say whom the search was for."""

from msgspec import Struct

from ckg.files import json_items
from ckg.files.faults import describe
from ckg.loaders.formats.fields import clean
from ckg.loaders.formats.reading import Found, Reading
from ckg.loaders.records import Page


class _Result(Struct):
    url: str | None = None
    title: str | None = None
    content: str | None = None  # SearXNG's snippet
    description: str | None = None  # Brave's
    extra_snippets: list[str] | None = None


class _Query(Struct):
    original: str = ""


class _Web(Struct):
    results: list[_Result] = []


class Reply(Struct):
    """The keys of both services."""

    query: str | _Query
    results: list[_Result] = []
    web: _Web | None = None
    unresponsive_engines: list[list[str] | str] = []
    names: tuple[str, ...] = ()
    keywords: tuple[str, ...] = ()

    @property
    def asked(self) -> str:
        return " ".join((self.query if isinstance(self.query, str) else self.query.original).split())

    @property
    def failures(self) -> str:
        """The engines that did not answer, which may be why there are no results."""
        return ", ".join(e if isinstance(e, str) else ": ".join(e) for e in self.unresponsive_engines)

    def pages(self) -> list[Page]:
        return [
            Page(
                query=self.asked,
                url=(result.url or "").strip(),
                names=self.names,
                keywords=self.keywords,
                rank=rank,
                title=clean(result.title) or None,
                snippet=clean(result.content or result.description) or None,
                text=clean(" ".join(result.extra_snippets or ())) or None,
            )
            for rank, result in enumerate(self.web.results if self.web else self.results, 1)
        ]


def read(items: json_items.Items, reading: Reading) -> Found:
    for place, reply in json_items.typed(items, Reply, reading.file):
        if isinstance(reply, str):
            yield place, reply
        elif pages := reply.pages():
            yield from ((f"{describe(place)}, result {page.rank}", page) for page in pages)
        else:
            failed = f", and engines failed ({reply.failures}): search again" if reply.failures else ""
            reading.notes.append(f"the search for {reply.asked!r} has no results{failed}")
