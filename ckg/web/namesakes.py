"""Listing the people behind a name, and correcting which of them is the known person."""

from collections.abc import Sequence
from datetime import UTC, datetime
from itertools import groupby
from operator import itemgetter

from ckg import progress
from ckg.errors import CkgError, UsageError
from ckg.store import Row, Store, marker

METHODS = ("cosine", "delta")


def listing(store: Store, person: str | None, method: str) -> list[Row]:
    """A row for each search result, by name and then by group."""
    rows = store.ask("web/namesakes", person=person)
    if method == "delta":
        rows = _by_delta(rows, store.read("web/results", person=person, about=False))
    return [row | {"group": f"{row['name']} #{row['group']}"} for row in rows]


def summary(rows: Sequence[Row]) -> list[Row]:
    """A row for each group, with its best-ranked page."""
    groups = (list(members) for _, members in groupby(rows, itemgetter("person", "group")))
    return [members[0] | {"pages": len({row["page"] for row in members})} for members in groups]


def correct(store: Store, person: Row, accept: Sequence[str], reject: Sequence[str], reset: bool) -> None:
    """Record which groups or URLs are this person's and which are not. `reset` drops earlier choices."""
    from ckg.loaders.inputs import digest
    from ckg.loaders.pages.choosing import ACCEPTED, REJECTED
    from ckg.loaders.records import Decision
    from ckg.loaders.update import revise

    with revise(store, "ckg namesakes") as inputs:
        marker.ready(store)
        pages = store.read("web/mentions", person=person["id"])
        names = tuple(sorted({name for page in pages for name in page["names"]}))
        if not names:
            raise CkgError(f"No search results for {person['name']} are loaded, so there is nothing to correct.")
        # A URL is an exception to its group.
        chosen = {
            ACCEPTED: _addresses(accept, pages, person["name"]) - _named_urls(reject) | _named_urls(accept),
            REJECTED: _addresses(reject, pages, person["name"]) - _named_urls(accept) | _named_urls(reject),
        }
        if both := chosen[ACCEPTED] & chosen[REJECTED]:
            raise UsageError(f"{min(both)} is both accepted and rejected. Choose one.")
        for old in list(inputs.decisions.values()):
            if reset and old.kind in chosen and set(old.groups[0]) & set(names):
                del inputs.decisions[old.id]
        made = datetime.now(UTC).isoformat()
        for kind, addresses in chosen.items():
            if addresses:
                said = f"{len(addresses)} pages are {'not ' * (kind == REJECTED)}about {person['name']}"
                groups = (names, tuple(sorted(addresses)))
                key = digest([kind, groups])
                inputs.decisions[key] = Decision(key, kind, made, groups, said)
    progress.note("Saved. The groups are numbered afresh, the known person's first.")


def _addresses(choices: Sequence[str], pages: Sequence[Row], name: str) -> set[str]:
    """Each choice is a group, as `2` or `Ada Byron #2`, or a URL in any spelling."""
    addresses: set[str] = set()
    for choice in choices:
        number, wanted = _group_number(choice), _named_urls([choice])
        found = {page["address"] for page in pages if page["address"] in wanted or page["group"] == number}
        if not found:
            raise CkgError(f"{name} has no group or page {choice!r}. `ckg namesakes NAME` lists them.")
        addresses |= found
    return addresses


def _group_number(choice: str) -> int:
    """0, which no group has, for anything but a group."""
    number = choice.strip().rpartition(" #")[2].removeprefix("#")
    return int(number) if number.isdecimal() and len(number) < 10 else 0


def _named_urls(choices: Sequence[str]) -> set[str]:
    from ckg.loaders.urls import address

    return {found for choice in choices if not _group_number(choice) and (found := address(choice))}


def _by_delta(rows: Sequence[Row], results: Sequence[Row]) -> list[Row]:
    from ckg.web.delta import delta_groups

    groups = {}
    for person, found in groupby(results, itemgetter("person")):
        pages = list(found)
        texts = [f"{page['title'] or ''}\n{page['text']}" for page in pages]
        for page, (group, keywords) in zip(pages, delta_groups(pages[0]["name"], texts), strict=True):
            groups[person, page["page"]] = {
                "group": group,
                "keywords": keywords,
                "about": None,
                "reason": None,
            }
    return sorted((row | groups[row["person"], row["page"]] for row in rows), key=itemgetter("name", "person", "group"))
