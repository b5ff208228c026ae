"""The two search services: how each is asked for a page of results."""

import os
from dataclasses import dataclass

import msgspec

from ckg.errors import UsageError
from ckg.fetch.service import Service, ServiceError
from ckg.loaders.formats.search_replies import Reply

BRAVE = "https://api.search.brave.com/res/v1"
MOST_PAGES = 10  # Brave's offset ends at 9
_BRAVE_PAGE = 20
_BRAVE_DOLLARS_A_CALL = 0.005


@dataclass(frozen=True)
class Answer:
    reply: Reply
    more: bool  # whether a further page may hold results


class Searxng:
    name = "SearXNG"

    def __init__(self, url: str | None, rate: float, most_calls: int) -> None:
        url = url or os.environ.get("SEARXNG_URL")
        if not url:
            raise UsageError("Give your SearXNG's address with --url or SEARXNG_URL, or choose --engine brave.")
        address = url.strip().rstrip("/").removesuffix("/search")
        self.service = Service(self.name, address, per_second=rate, most_calls=most_calls)

    def terms(self, calls: int) -> str:
        return ""

    def ask(self, query: str, page: int) -> Answer:
        try:
            reply = _typed(self.service.get("search", {"q": query, "format": "json", "pageno": page}), self.name)
        except ServiceError as error:
            if error.status == 403:
                raise ServiceError(f"{error} Add json to `search.formats` in its settings.yml.", 403) from None
            raise
        return Answer(reply, more=bool(reply.results))


class Brave:
    name = "Brave"

    def __init__(self, url: str | None, rate: float, most_calls: int) -> None:
        if not (key := os.environ.get("BRAVE_API_KEY")):
            raise UsageError("Put your key for Brave's search API in BRAVE_API_KEY.")
        secrets = {"X-Subscription-Token": key}
        self.service = Service(self.name, url or BRAVE, per_second=rate, secrets=secrets, most_calls=most_calls)

    def terms(self, calls: int) -> str:
        return (
            f" At $5 for 1,000 calls, this run costs at most ${calls * _BRAVE_DOLLARS_A_CALL:.2f}. "
            "Keeping the results needs a plan that grants storage rights."
        )

    def ask(self, query: str, page: int) -> Answer:
        # The spell check would search for a more usual name.
        asked: dict[str, str | int] = {
            "q": query,
            "count": _BRAVE_PAGE,
            "offset": page - 1,
            "spellcheck": "false",
        }
        found = self.service.get("web/search", asked)
        reply = _typed(found, self.name)
        more = isinstance(found["query"], dict) and found["query"].get("more_results_available", True)
        return Answer(reply, more=bool(more and reply.web and reply.web.results))


Engine = Searxng | Brave
ENGINES: dict[str, type[Engine]] = {"searxng": Searxng, "brave": Brave}


def _typed(found: object, name: str) -> Reply:
    try:
        return msgspec.convert(found, Reply)
    except msgspec.ValidationError as error:
        raise ServiceError(f"{name}'s reply is not a list of results ({error}). Check --url and --engine.") from None
