"""Fetching publications from OpenAlex. No server is needed."""

from collections.abc import Sequence
from pathlib import Path

from ckg import progress
from ckg.api.base import Base, File, Frame, When
from ckg.errors import UsageError


class OpenAlexApi(Base[Frame]):
    def fetch_openalex(
        self,
        output: File,
        *,
        institutions: Sequence[str] = (),
        authors: Sequence[str] = (),
        filters: Sequence[str] = (),
        since: When | None = None,
        until: When | None = None,
        overwrite: bool = False,
    ) -> Frame:
        """Write works to a file that `load` reads, going on from where the same call was cut short.

        An institution is an OpenAlex id, a ROR id or a name; an author an OpenAlex id, an ORCID or a name.
        The key is read from OPENALEX_API_KEY. Columns: file, works, calls.
        """
        from ckg.fetch.openalex import fetch_works
        from ckg.scope import period

        institutions, authors, filters = (
            [given] if isinstance(given, str) else list(given) for given in (institutions, authors, filters)
        )
        if not (institutions or authors or any(filters)):
            raise UsageError("Say which works to fetch, with --institution, --author or --filter.")
        dates = period(since, until)
        if start := dates["since"]:
            filters.append(f"from_publication_date:{f'{start}-01-01'[:10]}")
        if end := dates["until"]:
            filters.append(f"to_publication_date:{_last_day(end)}")
        path = Path(output).expanduser()
        works, calls = fetch_works(path, institutions, authors, filters, overwrite)
        empty = "No work fits, so no file was written. Try a longer period or fewer filters."
        progress.note(f"Next: ckg load {path}" if works else empty)
        row = {"file": str(path) if works else None, "works": works, "calls": calls}
        return self._table(tuple(row), [row])


def _last_day(date: str) -> str:
    from calendar import monthrange

    month = f"{date}-12"[:7]
    return f"{month}-{monthrange(int(month[:4]), int(month[5:]))[1]}" if len(date) < 10 else date
