"""Every format: its name, its reader, and how it is told from the content. The first that fits is taken."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Literal

from ckg.errors import UsageError
from ckg.files.sheets import normalise
from ckg.loaders.formats.layouts import NAME_PARTS, PAGES, PEOPLE, POSTS, PUBLICATIONS, has
from ckg.loaders.formats.reading import Found

Family = Literal["xml", "text", "json", "sheet"]
_WOS_START = r"^PT [A-Z] *\n+[A-Z][A-Z\d] |\AFN .*\nVR "
_BIBTEX_ENTRY = (
    r"(?i)^[ \t]*+@(?:string\s*[{(]|[a-z]+[ \t]*[{(]"
    r"(?:[^\n,]{0,500},)?(?:\s*+%.*\n){0,20}+\s*+[\w-][\w -]{0,99}=)"
)


@dataclass(frozen=True)
class Format:
    """By family, `fits` is given the start of the text, an early JSON object, or the normalised headers."""

    name: str
    family: Family
    reader: str  # module:function, imported only when a file needs it
    fits: Callable[[Any], object]
    mark: bytes = b""  # what every record has, for the limit on a record's size

    def read(self, *arguments: object) -> Found:
        module, _, function = self.reader.partition(":")
        found: Found = getattr(import_module(f"{__package__}.{module}"), function or "read")(*arguments)
        return found


def _line(pattern: str) -> Callable[[str], object]:
    return lambda head: re.search(pattern, head, re.MULTILINE)


def _all(*keys: str) -> Callable[[Collection[str]], bool]:
    return lambda found: all(any(key in found for key in either.split("|")) for either in keys)


def _native(item: dict[str, Any]) -> bool:
    return any(normalise(key) in ("title", "authors", "abstract", "text", "query", "name", "family") for key in item)


def _csl(item: dict[str, Any]) -> bool:
    if "authors" in item or "text" in item or isinstance(item.get("author"), str):
        return False
    return "author" in item or _all("issued|container-title|DOI|URL|publisher", "type|issued")(item)


def _openalex_work(item: dict[str, Any]) -> bool:
    return "authorships" in item or ("openalex.org/W" in str(item.get("id")) and "authors" not in item)


def _orcid(item: dict[str, Any]) -> bool:
    return "orcid-identifier" in item or _all("group", "last-modified-date")(item)


def _scopus(headers: Collection[str]) -> bool:
    own = "eid|authors_id|authors_with_affiliations"
    return _all("authors|author_full_names", "title|titles", own)(headers)


def _pages(headers: Collection[str]) -> bool:
    return has(headers, PAGES, "query", "url")


def _openalex(headers: Collection[str]) -> bool:
    authors = "authorships_author_display_name|authorships_raw_author_name|author_orcids"
    return _all("title|display_name", authors)(headers) or _all("title", "work_id", "author")(headers)


def _people(headers: Collection[str]) -> bool:
    return has(headers, PEOPLE, "name") or has(headers, NAME_PARTS, "family", "given")


def _publications(headers: Collection[str]) -> bool:
    if "text" in headers and "authors" not in headers:
        return False
    return has(headers, PUBLICATIONS, "title") and (
        has(headers, PUBLICATIONS, "authors") or ("abstract" in headers and "name" not in headers)
    )


def _posts(headers: Collection[str]) -> bool:
    dated = has(headers, POSTS, "date") and "text" in headers
    return has(headers, POSTS, "text") and (dated or "author" in headers or not _people(headers))


FORMATS = (
    Format("dblp-xml", "xml", "dblp", _line(r"<(?:dblp|dblpperson)\b|<!DOCTYPE dblp")),
    Format("ris", "text", "ris", _line(r"^TY {1,2}- "), b"TY "),
    Format("medline", "text", "medline", _line(r"^PMID- *\d"), b"PMID-"),
    Format("wos-plaintext", "text", "wos:read_plain", _line(_WOS_START), b"PT "),
    Format("bibtex", "text", "bibtex", _line(_BIBTEX_ENTRY), b"@"),
    Format("openalex-json", "json", "openalex", _openalex_work),
    Format("orcid-json", "json", "orcid", _orcid),
    Format("crossref-json", "json", "csl", _all("DOI", "member|indexed|deposited|is-referenced-by-count")),
    Format("csl-json", "json", "csl", _csl),
    Format("searxng-json", "json", "search_replies", _all("query", "results")),
    Format("brave-json", "json", "search_replies", lambda item: isinstance(item.get("query"), dict)),
    Format("native", "json", "native", _native),
    Format("wos-tab", "sheet", "wos:read_sheet", _all("au|af", "ti", "pt|ut|so")),
    Format("wos-excel", "sheet", "wos:read_sheet", _all("author_full_names", "article_title")),
    Format("scopus-csv", "sheet", "scopus", _scopus),
    Format("openalex-csv", "sheet", "openalex_sheet", _openalex),
    Format("page-sheet", "sheet", "plain_sheets:read_pages", _pages),
    Format("publication-sheet", "sheet", "plain_sheets:read_publications", _publications),
    Format("post-sheet", "sheet", "plain_sheets:read_posts", _posts),
    Format("people-sheet", "sheet", "people_sheet", _people),
    Format("text", "text", "prose:read_post", lambda head: False),
    Format("lines", "text", "prose:read_lines", lambda head: False),
)
_SYNONYMS = {"biblatex": "bibtex", "bib": "bibtex", "pubmed": "medline", "nbib": "medline", "jsonl": "native"}
_SYNONYMS |= {"staff": "people", "publications": "publication", "pages": "page", "posts": "post"}


def named(name: str | None) -> tuple[Format, ...]:
    """The formats that `--as` allows: `wos` is any of the three, and no name is any at all."""
    if name is None:
        return FORMATS
    wanted = _SYNONYMS.get(name.lower(), name.lower())
    if found := tuple(format for format in FORMATS if wanted in (format.name, format.name.partition("-")[0])):
        return found
    raise UsageError(f"There is no format {name!r}. Choose from: {', '.join(f.name for f in FORMATS)}.")
