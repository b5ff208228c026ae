"""Works from OpenAlex, a page at a time, into a file that only appears once it is whole."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ckg import progress
from ckg.errors import CkgError, UsageError
from ckg.fetch.download import Download
from ckg.fetch.service import Service, ServiceError
from ckg.loaders.formats.identifiers import global_id

ADDRESS = "https://api.openalex.org"
PAGE_SIZE = 100
_LONGEST_BYLINE = 100  # lists cut authorships here; the call for one work gives them all
_MOST_ALTERNATIVES = 100
_SLOW_DOWN = frozenset({403, 408, 500, 502, 503, 504})  # 429 means that the day's budget is spent
_FIELDS = (
    "id,doi,ids,title,publication_year,publication_date,primary_location,biblio,authorships,"
    "abstract_inverted_index,keywords,referenced_works"
)
_ROR = re.compile(r"(?:.*ror\.org/|ror:)?(0[a-z\d]{6}\d\d)")
_KEY_ADVICE = "Get a free key at openalex.org/settings/api and set OPENALEX_API_KEY."


def fetch_works(
    output: Path, institutions: Sequence[str], authors: Sequence[str], filters: Sequence[str], overwrite: bool
) -> tuple[int, int]:
    """Returns the number of works in the file, and of calls made."""
    if max(len(institutions), len(authors)) > _MOST_ALTERNATIVES:
        raise UsageError(f"OpenAlex takes at most {_MOST_ALTERNATIVES} authors or institutions at a time.")
    download = Download(output, repr((sorted(institutions), sorted(authors), sorted(filters))), overwrite)
    # As a header, the key is in no address, and so in no log.
    key = os.environ.get("OPENALEX_API_KEY", "").strip()
    secrets = {"Authorization": f"Bearer {key}"} if key else {}
    address = os.environ.get("OPENALEX_URL") or ADDRESS
    with Service("OpenAlex", address, per_second=10, secrets=secrets, retry_on=_SLOW_DOWN) as service:
        try:
            query = download.state.query or _query(service, institutions, authors, filters)
            _page_through(service, query, download)
        except ServiceError as error:
            raise CkgError(_explained(error, download, bool(key))) from None
    return download.finish(), service.calls


def _query(service: Service, institutions: Sequence[str], authors: Sequence[str], filters: Sequence[str]) -> str:
    wanted = {
        "authorships.institutions.lineage": [_entity(service, "institutions", one) for one in institutions],
        "authorships.author.id": [_entity(service, "authors", one) for one in authors],
    }
    return ",".join([*(f"{name}:{'|'.join(ids)}" for name, ids in wanted.items() if ids), *filters])


def _entity(service: Service, kind: str, typed: str) -> str:
    """The current id of what an id or a name stands for. Looking up an id is free, and follows a merge."""
    typed = typed.strip()
    if own := re.fullmatch(rf"(?:.*openalex(?:\.org/|:)(?:\w+/)?)?({kind[0]}\d+)", typed, re.I):
        known: str | None = own[1].upper()
    elif kind == "authors":
        known = global_id("orcid", typed)
    else:
        known = f"ror:{ror[1]}" if (ror := _ROR.fullmatch(typed)) else None
    try:
        found = service.get(f"{kind}/{known}") if known else _search(service, kind, typed)
    except ServiceError as error:
        if error.status == 404:
            raise CkgError(f"OpenAlex has no {kind[:-1]} {typed}. Check the id at openalex.org.") from None
        raise
    progress.note(f"{typed} is {_described(found)}.")
    return _short_id(found)


def _search(service: Service, kind: str, name: str) -> Any:
    results = _results(service.get(kind, {"search": name, "per_page": 10}))
    exact = [one for one in results if str(one.get("display_name")).casefold() == name.casefold()]
    # People share names, and OpenAlex splits many of them, so only a lone result is taken.
    if len(fitting := results if kind == "authors" else exact or results) == 1:
        return fitting[0]
    if not results:
        raise CkgError(f"OpenAlex has no {kind[:-1]} called {name!r}. Try another spelling, or an id.")
    listed = "".join(f"\n  {_described(one)}" for one in results)
    raise CkgError(f"{name!r} fits several {kind}. Give one or more of these ids:{listed}")


def _page_through(service: Service, query: str, download: Download) -> None:
    def next_page() -> Any:
        cursor = download.state.cursor
        return service.get("works", {"filter": query, "select": _FIELDS, "per_page": PAGE_SIZE, "cursor": cursor})

    if not download.state.cursor:
        return
    page = next_page()
    works = _results(page)
    with progress.step("Fetching works", page.get("meta", {}).get("count")) as advance:
        advance(download.state.records)
        while True:
            cursor = page.get("meta", {}).get("next_cursor") if works else None
            if cursor == download.state.cursor:
                raise ServiceError("OpenAlex gave the same page twice.", 200)
            download.add([_whole(service, work) for work in works], query, cursor or "")
            advance(len(works))
            if not cursor:
                return
            works = _results(page := next_page())


def _whole(service: Service, work: dict[str, Any]) -> Any:
    if len(work.get("authorships") or ()) < _LONGEST_BYLINE:
        return work
    try:
        return service.get(f"works/{_short_id(work)}", {"select": _FIELDS})
    except ServiceError as error:
        if error.status != 404:
            raise
        return work | {"is_authors_truncated": True}


def _results(page: Any) -> list[dict[str, Any]]:
    results = page.get("results") if isinstance(page, dict) else None
    if not isinstance(results, list) or not all(isinstance(one, dict) for one in results):
        raise ServiceError("OpenAlex answered without a list of results.", 200)
    return results


def _short_id(entity: Any) -> str:
    found = re.search(r"[AIW]\d+$", str(entity.get("id"))) if isinstance(entity, dict) else None
    if not found:
        raise ServiceError("OpenAlex answered without an id.", 200)
    return found[0]


def _described(entity: Any) -> str:
    id = _short_id(entity)
    places = [place.get("display_name") for place in entity.get("last_known_institutions") or ()]
    facts = (entity.get("display_name"), *places[:1], entity.get("country_code"))
    return f"{id} ({', '.join(filter(None, facts))}, {entity.get('works_count') or 0:,} works)"


def _explained(error: ServiceError, download: Download, has_key: bool) -> str:
    kept = f" {download.state.records:,} works are kept in {download.partial}." if download.state.records else ""
    if error.status == 429:
        advice = "Run the same command after midnight UTC to go on." if has_key else _KEY_ADVICE
        return f"OpenAlex's budget for today is spent.{kept} {advice}"
    if error.status == 401:
        return f"{error}{kept} {'Check OPENALEX_API_KEY.' if has_key else _KEY_ADVICE}"
    if error.status == 400:
        return f"{error}{kept} {'Add --overwrite to start again.' if kept else 'Check --filter.'}"
    return f"{error}{kept} Run the same command again later to go on."
