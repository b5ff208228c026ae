"""From what a user typed to the person meant."""

from collections.abc import Sequence

from ckg import progress
from ckg.errors import CkgError
from ckg.store import Row, Store
from ckg.text.folding import plain_words

_LISTED = 10
_CANDIDATES = 200
_MOST_WORDS = 12


def current_ids(store: Store, ids: Sequence[str]) -> dict[str, str]:
    """Each id that is or ever was a person's, to the id that they have now."""
    found = {row["id"]: row["id"] for row in store.read("people/by_id", ids=list(ids))}
    if others := [one for one in ids if one not in found]:
        found |= {row["former"]: row["id"] for row in store.read("people/by_former_id", ids=others)}
    return found


def person(store: Store, typed: str) -> Row:
    """The `id` and `name` of the one person that an id or a name fits."""
    typed = str(typed).strip()
    fitting = fits(store, typed)
    if len(fitting) == 1:
        if typed != fitting[0]["id"] and plain_words(typed) != plain_words(fitting[0]["name"]):
            progress.note(f"Taking {typed!r} as {fitting[0]['name']} ({fitting[0]['id']}).")
        return fitting[0]
    if fitting:
        raise CkgError(f"{typed!r} fits several people. Give one of these ids:{_listing(fitting)}")
    if near := near_misses(store, typed, 5):
        raise CkgError(f"Nobody has the name or id {typed!r}. Did you mean:{_listing(near)}")
    raise CkgError(f"Nobody has the name or id {typed!r}. Try `ckg people find` with a part of the name.")


def fits(store: Store, typed: str) -> list[Row]:
    """Whoever has this id; else this name, in any order; else once had this id; else has a fuller name."""
    if found := store.read("people/by_id", ids=[typed]):
        return found
    words = _words(typed)
    named = _search(store, " ".join(f"+{word}" + "*" * (len(word) == 1) for word in words), None)
    if spelled := [row for row in named if any(sorted(_words(name)) == sorted(words) for name in _names(row))]:
        return spelled
    if former := store.read("people/by_former_id", ids=[typed]):
        return store.read("people/by_id", ids=[row["id"] for row in former])
    is_name = any(len(word) > 1 for word in words)
    return [row for row in named if is_name and any(_abbreviates(words, _words(name)) for name in _names(row))]


def starting_with(store: Store, typed: str, top: int, among: list[str] | None = None) -> list[Row]:
    """People with a word in their name for each typed word to begin."""
    return _search(store, " ".join(f"+{word}*" for word in _words(typed)), top, among)


def near_misses(store: Store, typed: str, top: int, among: list[str] | None = None) -> list[Row]:
    from rapidfuzz.fuzz import token_set_ratio, token_sort_ratio

    def closeness(row: Row) -> float:
        names = [plain_words(name) for name in _names(row)]
        return max(token_sort_ratio(plain, name) + token_set_ratio(plain, name) for name in names) / 2

    plain = plain_words(typed)
    fuzzy = [f"{word}~{1 if len(word) < 6 else 2}" for word in _words(typed) if len(word) > 2]
    rows = _search(store, " ".join(fuzzy), _CANDIDATES, among, by_relevance=True)
    return sorted((row for row in rows if closeness(row) >= 55), key=closeness, reverse=True)[:top]


def _search(
    store: Store, query: str, top: int | None, among: list[str] | None = None, by_relevance: bool = False
) -> list[Row]:
    if not query:
        return []
    return store.read("people/by_name", query=query, top=top or 2**31, among=among, by_relevance=by_relevance)


def _words(name: str) -> list[str]:
    """Only lower-case letters and digits are left, so nothing in them is Lucene syntax."""
    return [word[:100] for word in plain_words(name).split()[:_MOST_WORDS]]


def _names(row: Row) -> list[str]:
    return [row["name"], *row["names"]]


def _abbreviates(typed: list[str], name: list[str]) -> bool:
    rest = list(name)
    for word in sorted(typed, key=len, reverse=True):
        match = next((other for other in rest if word in (other, other[0])), None)
        if match is None:
            return False
        rest.remove(match)
    return True


def _listing(rows: list[Row]) -> str:
    lines = [
        f"\n  {row['id']}: " + ", ".join([row["name"], f"{row['papers']} papers", *row["organizations"][:1]])
        for row in rows[:_LISTED]
    ]
    more = f"\n  and {len(rows) - _LISTED:,} more; `ckg people find` lists them" if len(rows) > _LISTED else ""
    return "".join(lines) + more
