"""A found network against a true one. Python matches the two lists' people; Cypher does the counting."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ckg import progress
from ckg.errors import CkgError, InputError
from ckg.files.rows import as_text, frame_rows, read_any_rows
from ckg.store import Row, Store, marker
from ckg.text.names import parse

_ENDS = (
    *(("a", "b"), ("source", "target"), ("from", "to"), ("a_name", "b_name")),
    *((f"{word}{gap}1", f"{word}{gap}2") for word in ("person", "author", "name", "node") for gap in ("", "_")),
)
_STRENGTHS = ("strength", "weight", "score")


@dataclass
class _Network:
    edges: list[tuple[str, str, float]] = field(default_factory=list)
    names: dict[str, str] = field(default_factory=dict)  # by id, where the list gives both

    @property
    def people(self) -> set[str]:
        return {person for a, b, _ in self.edges for person in (a, b)}


def score(store: Store, found: Any, truth: Any) -> list[Row]:
    """Each network is a file, a DataFrame or a list of rows. With no truth, the graph's co-authors are."""
    ours = _read(found, "the found network", weighted=True)
    theirs = _coauthors(store, ours) if truth is None else _read(truth, "the true network", weighted=False)
    if not theirs.edges:
        raise CkgError("The true network has no edges, so there is nothing to score against.")
    names = ours.names | theirs.names
    if ours.people.isdisjoint(theirs.people) and marker.find(store):
        unnamed = sorted((ours.people | theirs.people) - names.keys())
        names |= {row["id"]: row["name"] for row in store.read("people/by_id", ids=unnamed)}
    same = _matcher(names)
    key = {person: same(person) for person in ours.people | theirs.people}
    if ours.edges and {key[one] for one in ours.people}.isdisjoint(key[one] for one in theirs.people):
        progress.note("The two networks have no person in common. Check that both use the same ids or names.")
    return store.ask(
        "evaluate/network",
        found=[(key[a], key[b], strength) for a, b, strength in ours.edges],
        truth=[(key[a], key[b]) for a, b, _ in theirs.edges],
    )


def _coauthors(store: Store, found: _Network) -> _Network:
    with marker.answering(store):
        rows = store.read("evaluate/network_coauthors", people=sorted(found.people))
    if not rows:
        raise CkgError("None of these people are co-authors in the graph. Load their papers, or give TRUTH.")
    return _network(rows, "the co-authors", weighted=False)


def _matcher(names: Mapping[str, str]) -> Callable[[str], str]:
    """An id stands for itself, and a name, however it is written, for the one id that bears it."""
    bearers = defaultdict(list)
    for person, name in names.items():
        bearers[parse(name).key].append(person)

    def same(person: str) -> str:
        if person in names or any(map(str.isdigit, person)):
            return person
        key = parse(person).key
        if len(bearers[key]) > 1:
            raise CkgError(f"{person!r} fits several people. Write one of these ids: {', '.join(bearers[key])}.")
        return bearers[key][0] if bearers[key] else key if " " in person else person

    return same


def _read(given: Any, role: str, weighted: bool) -> _Network:
    if isinstance(given, str | Path):
        return _network(read_any_rows(Path(given)), str(given), weighted)
    return _network(frame_rows(given) if hasattr(given, "columns") else as_text(given), role, weighted)


def _network(rows: Sequence[Mapping[str, str]], title: str, weighted: bool) -> _Network:
    network = _Network()
    if not rows:
        return network
    a, b = _ends(rows[0], title)
    column = next((column for column in _STRENGTHS if weighted and column in rows[0]), None)
    for row in rows:
        line = getattr(row, "line", None)
        if not (row.get(a) and row.get(b)):
            raise InputError(title, "an edge lacks one of its two people", "Fill it in or remove the row.", line)
        strength = _number(row.get(column, ""), title, line) if column else 1.0
        network.edges.append((row[a], row[b], strength))
        network.names |= {row[end]: name for end in (a, b) if (name := row.get(f"{end}_name"))}
    return network


def _ends(headers: Iterable[str], title: str) -> tuple[str, str]:
    for ends in _ENDS:
        if set(ends) <= set(headers):
            return ends
    raise InputError(title, "no two columns name an edge's people", "Head them a and b, or source and target.")


def _number(text: str, title: str, line: int | None) -> float:
    try:
        if math.isfinite(number := float(text.replace(",", "."))):
            return number
    except ValueError:
        pass
    raise InputError(title, f"the strength {text[:40]!r} is not a number", "Write it as 0.25.", line)
