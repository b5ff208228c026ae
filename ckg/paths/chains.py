"""The best chains between two people, directly or through a third."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from functools import cache
from heapq import heappop, heappush
from itertools import count, product

from ckg.errors import CkgError
from ckg.store import Row, Store

_MOST_DETOURS = 2000


@dataclass(frozen=True)
class Rules:
    """The parameters of cypher/paths/chains.cypher, other than the two ends."""

    top: int
    max_hops: int
    avoid: tuple[str, ...]
    since: str | None
    until: str | None
    max_authors: int | None
    organizations: bool
    ties: str | None


def best(store: Store, source: str, target: str, via: str | None, rules: Rules) -> list[Row]:
    if via is None or via in (source, target):
        return _between(store, source, target, rules)
    return _through(store, source, via, target, rules)


def _between(store: Store, source: str, target: str, rules: Rules) -> list[Row]:
    return store.ask("paths/chains", ends=[source, target], **asdict(rules))


def _through(store: Store, source: str, via: str, target: str, rules: Rules) -> list[Row]:
    """The exact top of the chains that pass `via` and nobody twice, by branch and bound.

    The two halves are searched alone. Where their best joins meet at a second stop, every valid chain keeps
    that stop out of one half or the other, so both cases are searched again.
    """

    @cache
    def half(start: str, end: str, closed: frozenset[str]) -> list[Row]:
        avoid = (*rules.avoid, *sorted(closed))
        return _between(store, start, end, replace(rules, avoid=avoid, max_hops=rules.max_hops - 1))

    found: list[Row] = []
    cases = [((0, 0, [source]), 0, frozenset([target]), frozenset([source]))]
    numbers = count(1)
    while cases and (len(found) < rules.top or cases[0][0] < _order(found[-1])):
        _, number, left, right = heappop(cases)
        if number > _MOST_DETOURS:
            raise CkgError("Too many chains through this person cross themselves. Lower --top or --max-hops.")
        joins = (_joined(*halves) for halves in product(half(source, via, left), half(via, target, right)))
        top = _first((chain for chain in joins if chain["hops"] <= rules.max_hops), rules.top)
        found = _first([*found, *(chain for chain in top if not _repeated(chain))], rules.top)
        if crossed := next(filter(_repeated, top), None):
            stop = _repeated(crossed)[0]
            heappush(cases, (_order(crossed), next(numbers), left | {stop}, right))
            heappush(cases, (_order(crossed), next(numbers), left, right | {stop}))
    return found


def _order(chain: Row) -> tuple[int, int, list[str]]:
    return chain["hops"], chain["cost"], chain["ids"]


def _first(chains: Iterable[Row], top: int) -> list[Row]:
    return sorted({tuple(chain["ids"]): chain for chain in chains}.values(), key=_order)[:top]


def _joined(start: Row, end: Row) -> Row:
    summed = {key: start[key] + end[key] for key in ("hops", "cost", "evidence")}
    return summed | {key: start[key] + end[key][1:] for key in ("ids", "names")}


def _repeated(chain: Row) -> list[str]:
    return [stop for place, stop in enumerate(chain["ids"]) if stop in chain["ids"][:place]]
