"""Web addresses: one spelling for each, and their layers. Nothing here opens one."""

import re
import string

from ada_url import normalize_url

_LONGEST_URL = 4000  # an id must fit in Neo4j's index
_DEEPEST_LAYER = 12

_BARE_HOST = re.compile(r"[\w-]+(\.[\w-]+)*\.[^\W\d_]{2,}(:\d+)?([/?#]|$)")
_CREDENTIALS = re.compile(r"^(\s*[a-zA-Z]+:[/\\]*)[^/\\?#]*@")
_PARTS = re.compile(r"(https?|ftp)://(?:[^/]*@)?([^/]+?)\.?(:\d+)?(/[^?#]*)\??([^#]*)")
_ESCAPE = re.compile("%[0-9a-fA-F]{2}")
_UNRESERVED = frozenset(string.ascii_letters + string.digits + "-._~")
_SESSION = re.compile(";(jsessionid|_ylt)=[^/]*", re.IGNORECASE)
_INDEX_PAGE = re.compile(r"(?<=/)(index|default)\.(s?html?|php|aspx?|jsp|cfm)$", re.IGNORECASE)
_TRACKING = re.compile(
    r"(utm_\w+|[gd]clid|[gw]braid|fbclid|msclkid|yclid|igshid|srsltid|mc_[ce]id|mkt_tok|_ga|_gl|_hsenc|_hsmi"
    r"|ref_src|phpsessid|jsessionid)(=|$)",
    re.IGNORECASE,
)


def canonical(url: str) -> str | None:
    """The usual spelling of a web address, or None if it is not one."""
    url = url.strip()
    try:
        parts = _PARTS.match(normalize_url(f"http://{url}" if _BARE_HOST.match(url) else url))
    except ValueError:
        return None
    if parts is None or parts.end() > _LONGEST_URL:
        return None
    scheme, host, port, path, query = parts.groups("")
    path = _INDEX_PAGE.sub("", _SESSION.sub("", _ESCAPE.sub(_plain_escape, path)))
    if query:
        fields = _ESCAPE.sub(_plain_escape, query).split("&")
        query = "&".join(sorted(field for field in fields if field and not _TRACKING.match(field)))
    return f"{scheme}://{host}{port}{path}{'?' if query else ''}{query}"


def without_credentials(url: str) -> str:
    """The address as written, less any user name and password."""
    return _CREDENTIALS.sub(r"\1", url) if "@" in url else url


def layers(canonical_url: str) -> list[str]:
    """The host, each folder under it, and last the page. The scheme and `www.` tell no pages apart."""
    place, mark, query = canonical_url.partition("://")[2].removeprefix("www.").partition("?")
    steps = [step for step in place.split("/") if step]
    whole = "/".join(steps)
    above = ["/".join(steps[:depth]) for depth in range(1, min(len(steps), _DEEPEST_LAYER))]
    return [*above, whole, f"{whole}?{query}"] if mark else [*above, whole]


def address(url: str) -> str | None:
    """The last layer of a URL, which is the same for every spelling of one page. None if it is malformed."""
    found = canonical(url)
    return found and layers(found)[-1]


def _plain_escape(escape: re.Match[str]) -> str:
    letter = chr(int(escape[0][1:], 16))
    return letter if letter in _UNRESERVED else escape[0].upper()
