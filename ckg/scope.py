"""What narrows a question: a period, an organization, a list of people."""

import re
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path

from ckg import progress
from ckg.errors import CkgError, UsageError
from ckg.lookup import current_ids
from ckg.store import Store
from ckg.text.folding import plain_words


def period(since: int | str | None, until: int | str | None) -> dict[str, str | None]:
    """The `since` and `until` parameters: ISO dates as fine as they were given, both ends included."""
    start, end = iso_date(since), iso_date(until)
    if start and end and start[: len(end)] > end:
        raise UsageError(f"--since {start} is after --until {end}.")
    return {"since": start, "until": end}


def iso_date(when: int | str | None) -> str | None:
    from datetime import date

    if when is None:
        return None
    match = re.fullmatch(r"(\d{4})(?:[-/.](\d\d?)(?:[-/.](\d\d?))?)?", str(when).strip())
    parts = [int(part) for part in match.groups() if part] if match else [0]
    try:
        return date(*[*parts, 1, 1][:3]).isoformat()[: 1 + 3 * len(parts)]
    except ValueError:
        raise UsageError(f"{when!r} is not a year or a date. Write it as 2020, 2020-07 or 2020-07-31.") from None


def listed(ids: Path | str | Iterable[str]) -> list[str]:
    """The distinct lines of a file, or the distinct items given."""
    if isinstance(ids, Path | str):
        from ckg.files.text import read_text

        ids = read_text(Path(ids)).splitlines()
    return list(dict.fromkeys(filter(None, (str(item).strip() for item in ids))))


def pool(
    store: Store,
    among: Path | str | Iterable[str] | None,
    org: str | None,
    active: Mapping[str, str | None] | None = None,
) -> list[str] | None:
    """The `among` parameter: who is listed, at the organization and publishing in the period. None is everyone."""
    allowed = None if among is None else _known(store, listed(among))
    if org is not None:
        members = {row["id"] for row in store.read("people/at_organization", words=plain_words(org))}
        if not members:
            raise CkgError(f"Nobody has an affiliation with the words {org!r}. Try fewer or other words.")
        allowed = members if allowed is None else allowed & members
    if active and any(active.values()):
        publishing = set(store.read("people/publishing", **active)[0]["ids"])
        allowed = publishing if allowed is None else allowed & publishing
    return None if allowed is None else sorted(allowed)


def _known(store: Store, ids: list[str]) -> set[str]:
    found = current_ids(store, ids)
    if unknown := [key for key in ids if key not in found]:
        if not found:
            raise CkgError(f"--among names nobody in the graph ({unknown[0]!r}, ...). List ids, one a line.")
        progress.note(f"--among: {len(unknown):,} ids are not in the graph, such as {unknown[0]!r}.")
    return set(found.values())


def require_positive(**numbers: int | None) -> None:
    for name, number in numbers.items():
        if number is not None and number < 1:
            raise UsageError(f"--{name.replace('_', '-')} must be at least 1.")


def one_of(option: str, typed: str, choices: Collection[str]) -> str:
    """The choice that was typed, in any case."""
    if (word := typed.strip().lower()) not in choices:
        raise UsageError(f"{option} cannot be {typed!r}. Choose from: {', '.join(choices)}.")
    return word
