"""Submissions against a pool of reviewers: scores and conflicts together."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from ckg import progress
from ckg.errors import CkgError
from ckg.loaders.records import Publication
from ckg.reviewing.expertise import Cosines, Expertise, Fit, highest
from ckg.reviewing.screening import Screen, Screening
from ckg.store import Row, Store

Embed = Callable[[Sequence[Publication], Sequence[str]], Cosines]  # from submissions and documents' element ids


@dataclass(frozen=True)
class Case:
    topic: str
    fit: Fit
    screen: Screen


class Matching:
    """A reviewer is known here by their number in `reviewers`."""

    def __init__(
        self,
        store: Store,
        submissions: Mapping[str, Publication],
        pool: Sequence[str] | None,
        *,
        period: Mapping[str, str | None],
        window: Mapping[str, str | None],
        embed: Embed | None,
    ) -> None:
        """`period` picks the documents that show expertise, and `window` what counts as a conflict."""
        self.topics, papers = list(submissions), list(submissions.values())
        with progress.step("Reading people and their documents"):
            self._people = {one["id"]: one for one in store.read("match/people")[0]["people"]}
            documents = [one for row in store.read("match/documents") for one in row["documents"]]
        self.reviewers = list(self._people if pool is None else pool)
        if not (self.reviewers and documents):
            raise CkgError("There are no reviewers. Load publications or profiles, or widen --among and --org.")
        self._numbers = {person: number for number, person in enumerate(self.reviewers)}
        with progress.step("Looking for conflicts"):
            screening = Screening(store, self._people, window, papers, documents)
            self._screens = [screening.of(paper) for paper in papers]
        with progress.step("Weighing words"):
            self._expertise = Expertise(papers, documents, self.reviewers, lambda one: _within(one["date"], **period))
        self._cosines = embed(papers, [one["node"] for one in self._expertise.voting]) if embed else None

    def cases(self) -> Iterator[Case]:
        with progress.step("Scoring submissions", len(self.topics)) as advance:
            for case in map(Case, self.topics, self._expertise.fits(self._cosines), self._screens):
                yield case
                advance(1)

    def ranking(self, case: Case, top: int, keep_conflicts: bool) -> list[Row]:
        """One submission's rows. Notes name who was left out: authors, and all who would have ranked."""
        chosen, passed = (highest(case.fit.people, top).tolist(), []) if keep_conflicts else self.free(case, top)
        chosen, passed = ([number for number in some if case.fit.people[number] > 0] for some in (chosen, passed))
        authors = [] if keep_conflicts else [person for person in case.screen.authors if person in self._numbers]
        for person in dict.fromkeys([*authors, *(self.reviewers[number] for number in passed)]):
            name = self._people[person]["name"]
            progress.note(f"{case.topic}: left out {name} ({person}), {case.screen.verdict(person)}")
        if not chosen:
            cause = "everyone who fits has a conflict" if passed else "no reviewer's documents have its words"
            progress.note(f"{case.topic}: no reviewer, since {cause}. Widen the pool, or try --semantic.")
        return [{**self.row(case, number), "rank": rank} for rank, number in enumerate(chosen, 1)]

    def free(self, case: Case, count: int) -> tuple[list[int], list[int]]:
        """The best reviewers without a conflict, and those with one who stand before the last of them."""
        depth = 2 * count + 100
        while True:
            chosen: list[int] = []
            passed: list[int] = []
            for number in highest(case.fit.people, depth).tolist():
                (passed if case.screen.bars(self.reviewers[number]) else chosen).append(number)
                if len(chosen) == count:
                    return chosen, passed
            if depth >= len(self.reviewers):
                return chosen, passed
            depth *= 8

    def row(self, case: Case, number: int) -> Row:
        person = self._people[self.reviewers[number]]
        return {
            "topic": case.topic,
            "id": person["id"],
            "name": person["name"],
            "score": round(float(case.fit.people[number]), 6),
            "conflict": case.screen.verdict(person["id"]),
            "evidence": self._expertise.evidence(case.fit, number),
        }


def _within(date: str | None, since: str | None, until: str | None) -> bool:
    if not date:
        return not (since or until)
    return (since or "")[: len(date)] <= date and date[: len(until or "")] <= (until or "")
