"""Global ids in their one canonical form, `scheme:value`."""

import re
from urllib.parse import unquote

_SHAPES = {
    "doi": re.compile(r"(10\.(?<![\w.]10\.)\d{4,9}(?:\.\d+)*/\S+)"),
    "pmid": re.compile(r"(?:^|[/:])\s*0*([1-9]\d{0,8})(?:\.0)?/?$"),
    "wos": re.compile(r"^(?:WOS:|ISI:)?([A-Z0-9]{15})$", re.I),
    "scopus": re.compile(r"(?:^|2-s2\.0-)(\d{6,})(?!\w)"),
    "openalex": re.compile(r"^(?:.*[/:])?([AWaw]\d+)$"),
    "dblp": re.compile(r"^(?:DBLP:)?(\S.*)$"),
    "orcid": re.compile(r"^\D*+(\d{4})-?(\d{4})-?(\d{4})-?(\d{3}[\dXx])(?!\d)"),
    "researcherid": re.compile(r"\b([A-Z]{1,3}-\d{4}-\d{4})\b", re.I),
}
_LINK = re.compile(
    r"doi\.org/(?P<doi>10\.[^\s?#]+)|eid=(?P<scopus>2-s2\.0-\d+)|scopus\.com/pages/publications/(?P<scopus_>\d+)"
    r"|(?:pubmed\.ncbi\.nlm\.nih\.gov|nih\.gov/pubmed)/(?P<pmid>\d+)|openalex\.org/(?P<openalex>W\d+)"
    r"|dblp\.[\w.-]+/rec/(?:bib\w*/)?(?P<dblp>\S+?)(?:\.bib|\.html)?(?!\S)"
)
SCHEMES = tuple(_SHAPES)  # best first
_LONGEST_ID = 500
_PLACEHOLDERS = {"openalex:A9999999999", "openalex:A5317838346", "orcid:0000-0000-0000-0000"}


def global_id(scheme: str, value: object) -> str | None:
    """The id in a value that may be a link or carry a label, or None if it holds none."""
    text = str(value).strip()
    match = _SHAPES[scheme].search(unquote(text) if "%" in text else text) if value else None
    if not match or len(text) > _LONGEST_ID:
        return None
    found = "-".join(match.groups())
    if scheme == "doi":
        found = found.lower().rstrip(".,;")
    elif scheme != "dblp":
        found = found.upper()
    return None if (name := f"{scheme}:{found}") in _PLACEHOLDERS else name


def global_ids(**values: object) -> tuple[str, ...]:
    found = [name for scheme, value in values.items() if value and (name := global_id(scheme, value))]
    return tuple(sorted(found))


def canonical(name: str) -> str | None:
    """An id that is already written `scheme:value`."""
    scheme, _, value = name.partition(":")
    return global_id(scheme.lower(), value) if scheme.lower() in _SHAPES else None


def ids_in_links(links: str, known: tuple[str, ...] = ()) -> tuple[str, ...]:
    """The known ids, and those of other schemes that the links lead to."""
    if "/" not in links:
        return known
    found = dict.fromkeys(known)
    for link in _LINK.finditer(links):
        scheme = str(link.lastgroup).rstrip("_")
        if not any(name.startswith(scheme) for name in found) and (
            name := global_id(scheme, link[link.lastindex or 0])
        ):
            found[name] = None
    return tuple(sorted(found))
