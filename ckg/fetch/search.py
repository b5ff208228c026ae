"""Running the searches for a people sheet, within a cap, into a file that `load` reads."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from msgspec.structs import replace

from ckg import progress
from ckg.errors import CkgError, InputError
from ckg.fetch.search_engines import Engine
from ckg.fetch.search_file import Call, Results, alone_with
from ckg.fetch.search_plan import FORMS_A_PAIR, Search, is_searchable, pair_searches
from ckg.fetch.service import CapReachedError, ServiceError
from ckg.loaders import formats, urls
from ckg.loaders.formats.search_replies import Reply
from ckg.loaders.records import Page, Profile

_FAILURES_IN_A_ROW = 5


@dataclass(frozen=True)
class Budget:
    pages: int  # of results, for each name
    pairs: int | None  # None for as many as there are names
    calls: int


def run(
    sheet: Path, options: formats.ReadOptions, engine: Engine, out: Path, budget: Budget, dry_run: bool
) -> dict[str, object]:
    people = _people(sheet, options)
    with alone_with(out), engine.service:
        results = Results(out)
        searches = _Searches(engine, results, people, budget)
        planned = searches.calls_left()
        progress.note(
            f"Up to {planned:,} calls to {engine.name}, for {len(searches.singles):,} names and "
            f"{searches.pairs:,} pairs; "
            f"the cap is {budget.calls:,}.{engine.terms(min(planned, budget.calls))}"
        )
        finished = not dry_run and searches.run()
    if not dry_run:
        progress.note(f"Next: ckg load {out}" if results.pages else "No search had results. Check the names.")
    left = 0 if finished else searches.calls_left()
    return {
        "file": str(out),
        "calls": engine.service.calls,
        "results": len(results.pages),
        "calls_left": left,
    }


def _people(sheet: Path, options: formats.ReadOptions) -> list[Profile]:
    people = [record for record in formats.read(sheet, options).records if isinstance(record, Profile)]
    for person in people:
        if not is_searchable(person.name):
            progress.note(f"Passed over {person.name[:40]!r}, which is no name to search for.")
    if searchable := [person for person in people if is_searchable(person.name)]:
        return searchable
    raise InputError(sheet, "it lists no people", "Give a sheet with a name column.")


class _Searches:
    def __init__(self, engine: Engine, results: Results, people: Sequence[Profile], budget: Budget) -> None:
        self._engine, self._results, self._people, self._budget = engine, results, people, budget
        self.singles = list(dict.fromkeys(Search((person.name,)) for person in people))
        names = len(self.singles)
        self.pairs = min(names if budget.pairs is None else budget.pairs, names * (names - 1) // 2)
        self._seen: defaultdict[Search, set[str]] = defaultdict(set)
        for page in results.pages:
            self._seen[Search(page.names, page.keywords)].add(page.url)
        self._spared: set[str] = set()  # engines that were down while others gave results
        self._failed: Counter[str] = Counter()
        self._in_a_row = 0

    def calls_left(self) -> int:
        return sum(len(self._pages_left(one, self._budget.pages)) for one in self.singles) + self._pair_calls_left()

    def run(self) -> bool:
        """Whether every search was made before the cap was reached."""
        kept = f"What was found is kept in {self._results.path}; run the same command again to go on."
        try:
            with progress.step("Searching", min(self.calls_left(), self._budget.calls)) as advance:
                for search in self.singles:
                    self._ask(search, self._budget.pages, advance)
                for search in islice(self._pair_searches(), self._pair_calls_left()):
                    self._ask(search, 1, advance)
        except CapReachedError:
            progress.note(f"Stopped at the cap of {self._budget.calls:,} calls (--max-calls). {kept}")
            return False
        except ServiceError as error:
            raise CkgError(f"{error} {kept}" if self._results.calls else str(error)) from None
        if self._failed:
            raise CkgError(f"{self._failure()} {kept}")
        return True

    def _pages_left(self, search: Search, pages: int) -> range:
        for page in range(1, pages + 1):
            call = self._results.calls.get((search.names, search.query, page))
            if call is None:
                return range(page, pages + 1)
            if not call.more:
                break
        return range(0)

    def _pair_calls_left(self) -> int:
        names = {person.name for person in self._people}
        made = sum(len(call.names) > 1 and names.issuperset(call.names) for call in self._results.calls.values())
        return max(0, FORMS_A_PAIR * self.pairs - made)

    def _pair_searches(self) -> Iterable[Search]:
        alone = [page for page in self._results.pages if len(page.names) == 1]
        yield from (one for one in pair_searches(self._people, alone, self.pairs) if self._pages_left(one, 1))

    def _ask(self, search: Search, pages: int, advance: progress.Advance) -> None:
        for page in self._pages_left(search, pages):
            answer = self._engine.ask(search.query, page)
            advance(1)
            if not self._is_trusted(answer.reply):
                return
            new = self._unseen(search, answer.reply)
            more = answer.more and bool(new)
            self._results.add(Call(search.names, search.query, page, more), new)
            if not more:
                return

    def _is_trusted(self, reply: Reply) -> bool:
        """No results mean none only if an engine that is known to work was among those that answered."""
        down = {engine if isinstance(engine, str) else "".join(engine[:1]) for engine in reply.unresponsive_engines}
        if reply.results:
            if down - self._spared:
                progress.note(f"Results come without some engines ({reply.failures}).")
            self._spared = down
        elif down - self._spared:
            self._failed[reply.failures] += 1
            self._in_a_row += 1
            if self._in_a_row >= _FAILURES_IN_A_ROW:
                raise ServiceError(f"{self._failure()} Wait, or lower --rate.")
            return False
        self._in_a_row = 0
        return True

    def _failure(self) -> str:
        [(engines, _)] = self._failed.most_common(1)
        return f"{self._failed.total():,} searches came back empty because engines failed ({engines})."

    def _unseen(self, search: Search, reply: Reply) -> list[Page]:
        """Pages of results may overlap."""
        seen, new = self._seen[search], []
        for page in replace(reply, query=search.query, names=search.names, keywords=search.keywords).pages():
            if (url := urls.without_credentials(page.url)) and url not in seen:
                seen.add(url)
                new.append(replace(page, url=url, rank=len(seen)))
        return new
