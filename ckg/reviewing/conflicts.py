"""Whether two people are too close for one to judge the other's work."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from itertools import product

from ckg import scope
from ckg.errors import UsageError
from ckg.store import Row, Store

_SHOWN = 3


class Kind(StrEnum):
    SAME_PERSON = "same_person"
    COAUTHOR = "coauthor"
    ORGANIZATION = "organization"
    UNKNOWN = "unknown"
    NONE = "none"


@dataclass(frozen=True)
class Finding:
    kind: Kind
    evidence: list[str]


@dataclass(frozen=True)
class Party:
    """Someone as they were named, which may not say who they are."""

    name: str
    people: tuple[str, ...]  # everyone the name could mean
    likeliest: tuple[str, ...]  # those of them whom it fits best
    organizations: frozenset[str] = frozenset()  # what a submission states

    @classmethod
    def known(cls, person: Row) -> "Party":
        return cls(person["name"], (person["id"],), (person["id"],))


def window(years: int, as_of: int | str | None) -> dict[str, str | None]:
    """`since` and `until`. Without `as_of` there is no end, so that a paper in press counts."""
    if years < 0:
        raise UsageError("--years cannot be negative.")
    until = scope.iso_date(as_of)
    end = until or date.today().isoformat()
    return {"since": f"{max(int(end[:4]) - years, 0):04}{end[4:]}", "until": until}


class Ledger:
    """What the graph says of some people (or of everyone) in a period, and what follows from it."""

    def __init__(
        self,
        store: Store,
        people: Mapping[str, Row],
        period: Mapping[str, str | None],
        everyone: bool = False,
    ) -> None:
        asked = {"people": None if everyone else sorted(people), **period}
        self._people = people
        self._period = f"from {period['since']} to {period['until']}" if period["until"] else f"since {period['since']}"
        self._papers: defaultdict[str, list[Row]] = defaultdict(list)
        for paper in store.ask("conflicts/joint_papers", **asked):
            paper["people"] = frozenset(paper["people"])
            for person in paper["people"]:
                self._papers[person].append(paper)
        self._places: defaultdict[str, dict[str, Row]] = defaultdict(dict)
        self.organizations: set[str] = set()
        for row in store.ask("conflicts/affiliations", **asked):
            self.organizations.add(row["organization"])
            if row["current"]:
                self._places[row["id"]][row["organization"]] = row
        self._circles: dict[str, frozenset[str]] = {}

    def circle(self, person: str) -> frozenset[str]:
        """A person and their co-authors."""
        if person not in self._circles:
            self._circles[person] = frozenset([person]).union(*(p["people"] for p in self._papers.get(person, ())))
        return self._circles[person]

    def places_of(self, person: str) -> Collection[str]:
        return self._places.get(person, ())

    def places(self, party: Party) -> frozenset[str]:
        """The organizations that hold for a party, whichever of the likeliest people they are."""
        each = [frozenset(self.places_of(person)) for person in party.likeliest]
        return party.organizations | (frozenset.intersection(*each) if each else frozenset())

    def between(self, a: Party, b: Party) -> list[Finding]:
        """Every conflict; or else one finding, unknown or none. A conflict of a namesake is only possible."""
        if len(a.people) == len(b.people) == 1 and (found := self.conflicts(a, b)):
            return found
        if doubts := self.doubts(a, b):
            possible = [f"possibly {found.evidence[0]}" for found in self.conflicts(a, b)]
            return [Finding(Kind.UNKNOWN, doubts + possible)]
        return [Finding(Kind.NONE, [f"no joint paper and no shared organization {self._period}"])]

    def conflicts(self, a: Party, b: Party) -> list[Finding]:
        """The conflicts between anyone whom the two could be."""
        pairs = [(x, y) for x, y in product(a.people, b.people) if y in self.circle(x)]
        if same := [x for x, y in pairs if x == y]:
            return [Finding(Kind.SAME_PERSON, [f"the same person: {self._called(x)}" for x in same[:_SHOWN]])]
        joint = [text for x, y in pairs[:_SHOWN] for text in self._joint_papers(x, y)]
        shared = [
            f"both at {place} ({self._stay(a, place)}; {self._stay(b, place)})"
            for place in sorted(self.places(a) & self.places(b))
        ]
        return [Finding(kind, texts) for kind, texts in ((Kind.COAUTHOR, joint), (Kind.ORGANIZATION, shared)) if texts]

    def doubts(self, a: Party, b: Party) -> list[str]:
        """Why the data cannot rule a conflict out."""
        found = [*self._colleagues_of_namesakes(a, b), *self._gaps(a), *self._gaps(b)]
        if a.people and b.people and not any(self._people[person]["papers"] for person in a.people + b.people):
            found.append(f"no publications of {a.name} or {b.name} are loaded")
        return found

    def _gaps(self, party: Party) -> Iterator[str]:
        if not party.people:
            yield f"{party.name} is not in the graph"
        elif len(party.likeliest) > 1:
            ids = ", ".join(party.likeliest[:_SHOWN]) + ", ..." * (len(party.likeliest) > _SHOWN)
            yield f"{party.name} fits {len(party.likeliest)} people ({ids})"
        elif not self.places(party):
            yield f"{party.name} has no affiliation {self._period}"

    def _colleagues_of_namesakes(self, a: Party, b: Party) -> Iterator[str]:
        def possible(party: Party) -> set[str]:
            return {place for person in party.people for place in self.places_of(person)}

        if len(a.people) > 1 or len(b.people) > 1:
            for place in sorted((possible(a) & possible(b)) - (self.places(a) & self.places(b)))[:_SHOWN]:
                yield f"{a.name} and {b.name} may both be at {place}"

    def _joint_papers(self, x: str, y: str) -> list[str]:
        papers = [paper for paper in self._papers[x] if y in paper["people"]]
        titles = [f"{paper['title'] or paper['id']} ({paper['year'] or 'undated'})" for paper in papers[:_SHOWN]]
        more = [f"and {len(papers) - _SHOWN} more"] * (len(papers) > _SHOWN)
        return [
            f"{self._people[x]['name']} and {self._people[y]['name']} wrote {titles[0]}",
            *titles[1:],
            *more,
        ]

    def _stay(self, party: Party, place: str) -> str:
        if place in party.organizations:
            return f"{party.name}: on the submission"
        seen = self._places[party.likeliest[0]][place]
        years = "-".join(dict.fromkeys(str(seen[end]) for end in ("first", "last"))) if seen["first"] else "undated"
        return f"{party.name}: {years}"

    def _called(self, person: str) -> str:
        return f"{self._people[person]['name']} ({person})"
